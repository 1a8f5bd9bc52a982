import type { DeliveryOptions } from '#features/delivery/contracts.ts';
import { payOnDeliveryCeiling } from '#features/delivery/pay-on-delivery.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { unpaidLimitCents } from '#features/settings/unpaid-limit.ts';
import type { Database } from '#server/database/database.ts';

/** A zone or the pickup may allow more to be paid on delivery than an order is ever granted. */
export async function withinUnpaidLimit(
  db: Database,
  options: DeliveryOptions,
): Promise<DeliveryOptions> {
  const ceiling =
    payOnDeliveryCeiling(options, 'delivery') ?? payOnDeliveryCeiling(options, 'pickup');
  if (ceiling === null) return options;

  const limitCents = unpaidLimitCents(await readSettings(db));
  const capped = <Way extends { payLaterUpToCents?: number }>(way: Way): Way =>
    (way.payLaterUpToCents ?? 0) > limitCents ? { ...way, payLaterUpToCents: limitCents } : way;
  const { delivery, pickup } = options;
  return {
    ...options,
    delivery: delivery.kind === 'zone' ? capped(delivery) : delivery,
    pickup: pickup && capped(pickup),
  };
}
