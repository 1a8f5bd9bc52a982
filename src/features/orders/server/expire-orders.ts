import { and, eq, lt, sql } from 'drizzle-orm';
import { THE_SHOP } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';
import { changeStatus, lockOrder } from './change-status.ts';

/** One transaction an order: a sweep that is cut short keeps what it did, and the next goes on. */
export async function expireUnpaidOrders(db: Database): Promise<void> {
  const overdue = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.status, 'pending'), lt(orders.expiresAt, sql`now()`)));

  for (const { id } of overdue) {
    await db.transaction(async (tx) => {
      const order = await lockOrder(tx, id);
      // It may have been paid since the list was read.
      if (order.status !== 'pending') return;
      await changeStatus(tx, order, 'cancelled', {
        actor: THE_SHOP,
        note: 'Prazo de pagamento encerrado',
      });
    });
  }
}
