import type { Transaction } from '#server/database/database.ts';
import { orderEvents } from '#server/schema/orders.ts';
import type { OrderState } from '../order-status.ts';

export interface Authorship {
  /** Left out when the shop itself acted: an expiry, or the provider's word. */
  actorId?: string;
  note?: string;
}

export async function recordOrderEvent(
  tx: Transaction,
  { id, status, paymentStatus }: OrderState & { id: string },
  { actorId, note }: Authorship,
): Promise<void> {
  await tx.insert(orderEvents).values({ orderId: id, status, paymentStatus, actorId, note });
}
