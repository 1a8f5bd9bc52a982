import type { DeliveryChoice, DeliveryOptions } from './contracts.ts';

type Options = Pick<DeliveryOptions, 'delivery' | 'pickup'>;

/** The dearest order that may be paid on being handed over this way. Null: none may. */
export function payOnDeliveryCeiling(
  { delivery, pickup }: Options,
  method: DeliveryChoice['method'],
): number | null {
  if (method === 'pickup') return pickup?.payLaterUpToCents ?? null;
  return delivery.kind === 'zone' ? (delivery.payLaterUpToCents ?? null) : null;
}

/** What the checkout may offer. Staff are not held to it. The total includes the freight. */
export function mayPayOnDelivery(
  options: Options,
  method: DeliveryChoice['method'],
  totalCents: number,
): boolean {
  const ceilingCents = payOnDeliveryCeiling(options, method);
  return ceilingCents !== null && totalCents <= ceilingCents;
}
