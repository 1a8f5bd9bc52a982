import { sql } from 'drizzle-orm';
import type { OrderEventKind, OrderStatus } from '#lib/order-states.ts';
import { storedActor, type Actor } from '#server/actor.ts';
import { onlyRow, type Transaction } from '#server/database/database.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { orderEvents } from '#server/schema/orders.ts';
import { mailsOnReaching } from '../order-letters.ts';
import type { OrderState } from '../order-status.ts';

export interface Authorship {
  actor: Actor;
  note?: string;
}

interface Happening extends Authorship {
  /** Left out for a change of status. */
  kind?: OrderEventKind;
  amountCents?: number;
}

/**
 * Everything that happens to an order passes through here, with the states it left. Mail follows
 * a change of status alone, so money that arrives for a cancelled order promises nothing.
 */
export async function recordOrderEvent(
  tx: Transaction,
  { id, status, paymentStatus }: OrderState & { id: string },
  { actor, ...happening }: Happening,
): Promise<void> {
  // A statement does not see the row it is inserting, so this reads the event before it.
  const lastStatus = sql<OrderStatus | null>`(
    select status from ${orderEvents} where order_id = ${id} order by id desc limit 1)`;
  const event = onlyRow(
    await tx
      .insert(orderEvents)
      .values({ orderId: id, status, paymentStatus, ...storedActor(actor), ...happening })
      .returning({ lastStatus }),
  );
  if (status !== event.lastStatus) await queueMail(tx, id, mailsOnReaching[status]);
}
