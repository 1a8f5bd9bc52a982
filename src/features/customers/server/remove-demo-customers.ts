import { and, eq, isNull, notExists } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { customers, mergedCustomers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';

const isDemo = eq(customers.isDemo, true);

/** So that no sale is being made to one of them while they are removed. */
export async function lockDemoCustomers(tx: Transaction): Promise<void> {
  const demo = await tx
    .select({ id: customers.id })
    .from(customers)
    .where(isDemo)
    .orderBy(customers.id);
  for (const { id } of demo) await takeLock(tx, `customer:${id}`);
}

/**
 * After the demo's orders are gone. One who has a real order or a login, or who was edited or had
 * a record merged in, becomes the shop's own. Returns how many it removed.
 */
export async function removeDemoCustomers(tx: Transaction): Promise<number> {
  const isUntouched = and(
    eq(customers.updatedAt, customers.createdAt),
    isNull(customers.userId),
    notExists(tx.select().from(orders).where(eq(orders.customerId, customers.id))),
    notExists(
      tx.select().from(mergedCustomers).where(eq(mergedCustomers.customerId, customers.id)),
    ),
  );
  const removed = await tx
    .delete(customers)
    .where(and(isDemo, isUntouched))
    .returning({ id: customers.id });
  await tx.update(customers).set({ isDemo: false }).where(isDemo);
  return removed.length;
}
