import type { DeliveryChoice, DeliveryOptions } from '#features/delivery/contracts.ts';
import type { Freight } from '#features/delivery/freight.ts';
import { chargeFor } from '#features/delivery/tariff.ts';
import type { Cargo } from '#features/pricing/price-sale.ts';
import type { OrderDelivery } from '#lib/delivery.ts';

interface Agreement extends Pick<DeliveryChoice, 'day' | 'period'> {
  /** Left out: a pickup. */
  address?: object | null | undefined;
  shippingCents?: number | undefined;
}

/** What staff set, or else the zone's fee. A zone's minimum binds shoppers, not staff. */
export function staffFreight(
  { delivery }: DeliveryOptions,
  { address, shippingCents }: Agreement,
  cargo: Cargo,
): Freight {
  if (!address) return { method: 'pickup', cents: shippingCents ?? 0 };
  if (shippingCents !== undefined) return { method: 'delivery', cents: shippingCents };
  return delivery.kind === 'zone'
    ? { method: 'delivery', ...chargeFor(delivery.tariff, cargo) }
    : { method: null, cents: 0 };
}

/** Staff may agree any day, a pickup that the site does not offer, and an address in no zone. */
export function staffDelivery(
  { delivery, pickup }: DeliveryOptions,
  { address, shippingCents, day, period }: Agreement,
): OrderDelivery | null {
  const schedule = ([soonest]: readonly string[] = []) => ({
    firstDay: day && soonest && day < soonest ? day : soonest,
    day,
    period,
  });
  if (!address) {
    const counter = { address: pickup?.address ?? '', instructions: pickup?.instructions ?? '' };
    return { method: 'pickup', ...counter, ...schedule(pickup?.days) };
  }
  if (delivery.kind === 'zone') {
    return { method: 'delivery', zoneName: delivery.zoneName, ...schedule(delivery.days) };
  }
  const isAgreed = shippingCents !== undefined || day || period;
  return isAgreed ? { method: 'delivery', zoneName: '', ...schedule() } : null;
}
