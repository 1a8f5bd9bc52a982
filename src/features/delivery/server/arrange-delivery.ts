import type { Address } from '#lib/address.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { DeliveryChoice, Locality } from '../contracts.ts';
import { feeFor, obstacleTo } from '../freight.ts';
import { isSameName } from '../match-zone.ts';
import { deliveryOptionsFor } from '../delivery-options.ts';
import { readDeliveryTerms } from './delivery-terms.ts';

interface Purchase {
  choice: DeliveryChoice | undefined;
  address: Address | undefined;
  /** From `localityForZones`. */
  locality: Locality | null;
  subtotalCents: number;
}

function scheduleAmong(days: readonly string[], { day, period }: DeliveryChoice) {
  const [firstDay] = days;
  if (!firstDay || (day && !days.includes(day))) throw new ShopError('DAY_UNAVAILABLE');
  return { firstDay, day, period };
}

function differingNeighborhood(locality: Locality, typed: string | undefined): string | undefined {
  return locality.neighborhood && !isSameName(locality.neighborhood, typed)
    ? locality.neighborhood
    : undefined;
}

/** What an order pays for freight and keeps of its delivery, or the reason why it cannot be made. */
export async function arrangeDelivery(
  tx: Transaction,
  { choice = { method: 'delivery' }, address, locality, subtotalCents }: Purchase,
): Promise<{ shippingCents: number; delivery: OrderDelivery | null }> {
  const enquiry = { typed: address ?? {}, locality, now: new Date() };
  const { delivery: option, pickup } = deliveryOptionsFor(await readDeliveryTerms(tx), enquiry);

  if (choice.method === 'pickup') {
    if (!pickup) throw new ShopError('PICKUP_UNAVAILABLE');
    const { days, ...counter } = pickup;
    const schedule = scheduleAmong(days, choice);
    return { shippingCents: 0, delivery: { method: 'pickup', ...counter, ...schedule } };
  }
  if (option.kind === 'unpriced') {
    if (choice.day) throw new ShopError('DAY_UNAVAILABLE');
    return { shippingCents: 0, delivery: null };
  }

  const obstacle = obstacleTo(option, { zipCode: address?.zipCode, subtotalCents });
  if (obstacle) throw new ShopError(obstacle.code, obstacle);
  if (option.kind !== 'zone') throw new ShopError('OUTSIDE_DELIVERY_AREA');
  return {
    shippingCents: feeFor(option.tariff, subtotalCents),
    delivery: {
      method: 'delivery',
      zoneName: option.zoneName,
      landmark: choice.landmark,
      zipCodeNeighborhood: locality && differingNeighborhood(locality, address?.neighborhood),
      ...scheduleAmong(option.days, choice),
    },
  };
}
