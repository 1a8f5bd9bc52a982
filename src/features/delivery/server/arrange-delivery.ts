import type { Address } from '#lib/address.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { DeliveryChoice, Place } from '../contracts.ts';
import { feeFor, obstacleTo } from '../freight.ts';
import { isSameName } from '../match-zone.ts';
import { offersFor } from '../delivery-options.ts';
import { readDeliveryTerms } from './delivery-terms.ts';

interface Purchase {
  choice: DeliveryChoice | undefined;
  address: Address | undefined;
  /** From `placeForZones`. */
  place: Place | null;
  subtotalCents: number;
}

function scheduleAmong(days: readonly string[], { day, period }: DeliveryChoice) {
  const [firstDay] = days;
  if (!firstDay || (day && !days.includes(day))) throw new ShopError('DAY_UNAVAILABLE');
  return { firstDay, day, period };
}

function differingNeighborhood(place: Place, typed: string | undefined): string | undefined {
  return place.neighborhood && !isSameName(place.neighborhood, typed)
    ? place.neighborhood
    : undefined;
}

/** What an order pays for freight and keeps of its delivery, or the reason why it cannot be made. */
export async function arrangeDelivery(
  tx: Transaction,
  { choice = { method: 'delivery' }, address, place, subtotalCents }: Purchase,
): Promise<{ shippingCents: number; delivery: OrderDelivery | null }> {
  const enquiry = { typed: address ?? {}, place, now: new Date() };
  const { delivery: offer, pickup } = offersFor(await readDeliveryTerms(tx), enquiry);

  if (choice.method === 'pickup') {
    if (!pickup) throw new ShopError('PICKUP_UNAVAILABLE');
    const { days, ...counter } = pickup;
    const schedule = scheduleAmong(days, choice);
    return { shippingCents: 0, delivery: { method: 'pickup', ...counter, ...schedule } };
  }
  if (offer.kind === 'unpriced') {
    if (choice.day) throw new ShopError('DAY_UNAVAILABLE');
    return { shippingCents: 0, delivery: null };
  }

  const obstacle = obstacleTo(offer, { zipCode: address?.zipCode, subtotalCents });
  if (obstacle) throw new ShopError(obstacle.code, obstacle);
  if (offer.kind !== 'zone') throw new ShopError('OUTSIDE_DELIVERY_AREA');
  return {
    shippingCents: feeFor(offer.tariff, subtotalCents),
    delivery: {
      method: 'delivery',
      zoneName: offer.zoneName,
      landmark: choice.landmark,
      zipCodeNeighborhood: place && differingNeighborhood(place, address?.neighborhood),
      ...scheduleAmong(offer.days, choice),
    },
  };
}
