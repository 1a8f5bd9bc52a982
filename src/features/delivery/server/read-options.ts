import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { deliveryZones } from '#server/schema/delivery.ts';
import type { Shop } from '#server/shop.ts';
import { openSlots } from '../capacity.ts';
import type { Destination, DeliveryOptions, Locality } from '../contracts.ts';
import { deliveryOptionsFor } from '../delivery-options.ts';
import { readDeliveryTerms } from './delivery-terms.ts';
import { findLocality } from './find-locality.ts';
import { readAgenda } from './read-agenda.ts';

/**
 * Where a CEP is. A service that fails or does not know it gives null, which never blocks an order.
 * Call it outside any transaction.
 */
export function localityIfKnown(
  shop: Shop,
  zipCode: string,
  network?: string,
): Promise<Locality | null> {
  return findLocality(shop, zipCode, network).catch((error: unknown) => {
    if (error instanceof ShopError) return null;
    throw error;
  });
}

/** The same, if any zone needs to know. */
export async function localityForZones(
  shop: Shop,
  zipCode?: string,
  network?: string,
): Promise<Locality | null> {
  if (!zipCode || (await shop.db.$count(deliveryZones)) === 0) return null;
  return localityIfKnown(shop, zipCode, network);
}

export async function readDeliveryOptions(
  shop: Shop,
  typed: Destination,
  network?: string,
): Promise<DeliveryOptions> {
  const locality = await localityForZones(shop, typed.zipCode, network);
  return deliveryOptionsFor(await readDeliveryTerms(shop.db), { typed, locality, now: new Date() });
}

/** What a shopper is offered for goods of this weight, in place of the unpaid order if one is named. */
export async function withoutFullSlots(
  db: Database,
  options: DeliveryOptions,
  { kilos, replacedOrderId }: { kilos: number; replacedOrderId?: string | undefined },
): Promise<DeliveryOptions> {
  const { delivery } = options;
  if (delivery.kind !== 'zone') return options;
  const agenda = await readAgenda(db, await readDeliveryTerms(db), delivery.days, replacedOrderId);
  if (agenda.bookings.length === 0) return options;
  return { ...options, delivery: { ...delivery, ...openSlots(agenda, delivery.days, kilos) } };
}
