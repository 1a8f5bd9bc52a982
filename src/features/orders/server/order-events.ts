import type { OrderEventKind } from '#lib/order-states.ts';
import type { Transaction } from '#server/database/database.ts';
import { orderEvents } from '#server/schema/orders.ts';
import type { OrderState } from '../order-status.ts';

export interface Authorship {
  /** Left out when the shop itself acted: an expiry, or the provider's word. */
  actorId?: string;
  note?: string;
}

interface Happening extends Authorship {
  /** Left out for a change of status. */
  kind?: OrderEventKind;
  amountCents?: number;
}

/** Everything that happens to an order passes through here, with the states it left. */
export async function recordOrderEvent(
  tx: Transaction,
  { id, status, paymentStatus }: OrderState & { id: string },
  happening: Happening,
): Promise<void> {
  await tx.insert(orderEvents).values({ orderId: id, status, paymentStatus, ...happening });
}
