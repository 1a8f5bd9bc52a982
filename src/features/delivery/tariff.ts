import type { Cargo } from '#features/pricing/price-sale.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import type { Tariff } from './contracts.ts';

export interface Charge {
  cents: number;
  /** Only when the freight is for more than one. */
  trips?: number | undefined;
}

/** The fee for each trip or part of one. Free freight, however it was earned, covers one trip. */
export function chargeFor(
  { feeCents, freeFromCents, kilosPerTrip }: Tariff,
  { goodsCents, kilos, hasFreeFreight }: Cargo,
): Charge {
  const trips = kilosPerTrip ? Math.max(1, Math.ceil(kilos / kilosPerTrip)) : 1;
  const isOneFree = hasFreeFreight || (freeFromCents !== null && goodsCents >= freeFromCents);
  // No order may cost this much, and an absurd cart must still be priced in whole centavos.
  const cents = Math.min(feeCents * (isOneFree ? trips - 1 : trips), MAX_PRICE_CENTS);
  return trips > 1 && cents > 0 ? { cents, trips } : { cents };
}

/** An order remembers what it was charged for, whatever its goods come to weigh later. */
export function withTrips(delivery: OrderDelivery | null, { trips }: Charge): OrderDelivery | null {
  return delivery?.method === 'delivery' ? { ...delivery, trips } : delivery;
}
