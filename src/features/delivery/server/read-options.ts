import { ShopError } from '#server/errors.ts';
import { deliveryZones } from '#server/schema/delivery.ts';
import type { Shop } from '#server/shop.ts';
import type { Destination, DeliveryOptions, Locality } from '../contracts.ts';
import { deliveryOptionsFor } from '../delivery-options.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { findLocality } from './find-locality.ts';

/**
 * Where a CEP is, if any zone needs to know. A service that fails or does not know it gives null,
 * which never blocks an order. Call it outside any transaction.
 */
export async function localityForZones(
  shop: Shop,
  zipCode?: string,
  network?: string,
): Promise<Locality | null> {
  if (!zipCode || (await shop.db.$count(deliveryZones)) === 0) return null;
  return findLocality(shop, zipCode, network).catch((error: unknown) => {
    if (error instanceof ShopError) return null;
    throw error;
  });
}

export async function readDeliveryOptions(
  shop: Shop,
  typed: Destination,
  network?: string,
): Promise<DeliveryOptions> {
  const locality = await localityForZones(shop, typed.zipCode, network);
  return deliveryOptionsFor(await readDeliveryTerms(shop.db), { typed, locality, now: new Date() });
}
