import { desc, eq, sql } from 'drizzle-orm';
import { offsetOf, type Page, type Paging } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { stockMovements } from '#server/schema/inventory.ts';
import { users } from '#server/schema/users.ts';
import type { LedgerEntry } from '../admin-contracts.ts';

/** Newest first. */
export async function readLedger(
  db: Database,
  productId: string,
  paging: Paging,
): Promise<Page<LedgerEntry>> {
  const { id, kind, onHandChange, reservedChange, orderId, note, createdAt } = stockMovements;
  const ofProduct = eq(stockMovements.productId, productId);
  const onHand = sql`sum(${onHandChange}) over (order by ${id})`.mapWith(Number);
  const actor = sql<string | null>`coalesce(${customers.fullName}, ${users.email})`;
  const [rows, total] = await Promise.all([
    db
      .select({ id, kind, onHandChange, reservedChange, onHand, orderId, actor, note, createdAt })
      .from(stockMovements)
      .leftJoin(users, eq(users.id, stockMovements.actorId))
      .leftJoin(customers, eq(customers.userId, users.id))
      .where(ofProduct)
      .orderBy(desc(id))
      .limit(paging.pageSize)
      .offset(offsetOf(paging)),
    db.$count(stockMovements, ofProduct),
  ]);
  return { items: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })), total };
}
