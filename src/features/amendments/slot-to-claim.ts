import type { Capacity } from '#features/delivery/contracts.ts';
import type { SlotClaim } from '#features/delivery/server/claim-slot.ts';
import { weightOf, type LineToWeigh } from '#features/delivery/weight.ts';
import { leftToHandOver } from '#features/orders/goods.ts';
import type { Line, OrderRow } from '#features/orders/order.ts';
import { dayOf } from '#lib/dates.ts';
import { dueDayOf } from '#lib/delivery.ts';

type Weighed = Pick<OrderRow, 'id' | 'state' | 'delivery'> & { lines: (Line & LineToWeigh)[] };

function slotOf({ id, state, delivery, lines }: Weighed): SlotClaim | null {
  const day = state === 'placed' && delivery?.method === 'delivery' && dueDayOf(delivery);
  if (!day) return null;
  const { kilos } = weightOf(lines.map((line) => ({ ...line, quantity: leftToHandOver(line) })));
  return { orderId: id, day, period: delivery?.period, kilos };
}

/** An edit asks for room only if it moves the delivery, or adds weight where weight is limited. */
export function slotToClaim(before: Weighed, after: Weighed, capacity: Capacity): SlotClaim | null {
  const [held, wanted] = [slotOf(before), slotOf(after)];
  if (!wanted || wanted.day < dayOf(new Date())) return null;
  if (held?.day !== wanted.day || (wanted.period && wanted.period !== held.period)) return wanted;
  const limitsWeight = capacity.kilosPerDay !== null || capacity.kilosPerPeriod !== null;
  return limitsWeight && wanted.kilos > held.kilos ? wanted : null;
}
