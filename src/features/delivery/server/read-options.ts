import { ShopError } from '#server/errors.ts';
import { deliveryZones } from '#server/schema/delivery.ts';
import type { Shop } from '#server/shop.ts';
import type { Destination, Offers, Place } from '../contracts.ts';
import { offersFor } from '../delivery-options.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { findPlace } from './find-locality.ts';

/**
 * Where a CEP is, if any zone needs to know. A service that fails or does not know it gives null,
 * which never blocks an order. Call it outside any transaction.
 */
export async function placeForZones(
  shop: Shop,
  zipCode?: string,
  network?: string,
): Promise<Place | null> {
  if (!zipCode || (await shop.db.$count(deliveryZones)) === 0) return null;
  return findPlace(shop, zipCode, network).catch((error: unknown) => {
    if (error instanceof ShopError) return null;
    throw error;
  });
}

export async function readOffers(
  shop: Shop,
  typed: Destination,
  network?: string,
): Promise<Offers> {
  const place = await placeForZones(shop, typed.zipCode, network);
  return offersFor(await readDeliveryTerms(shop.db), { typed, place, now: new Date() });
}
