import { and, eq, sql } from 'drizzle-orm';
import type { Pair } from '#features/customers/server/merge-customers.ts';
import type { Transaction } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';

/** For a merge, which holds both customers' locks. Gives how many orders changed hands. */
export async function moveOrders(tx: Transaction, { keptId, duplicateId }: Pair): Promise<number> {
  const isTheirs = eq(orders.customerId, duplicateId);
  const keptKeys = sql`select kept.idempotency_key from ${orders} as kept where kept.customer_id = ${keptId}`;
  // A key is unique to its customer, and two callers may well have chosen the same one.
  await tx
    .update(orders)
    .set({ idempotencyKey: sql`'merged:' || ${orders.id}` })
    .where(and(isTheirs, sql`${orders.idempotencyKey} in (${keptKeys})`));
  const moved = await tx
    .update(orders)
    .set({ customerId: keptId })
    .where(isTheirs)
    .returning({ id: orders.id });
  return moved.length;
}
