import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { stockMovements } from '#server/schema/inventory.ts';
import type { ProductRow } from '../reading/price-list.ts';

/** A count that confirms the stock leaves no trace, so an old dispatch must stop mattering. */
const RECENT_DAYS = 30;

/** The references, among the rows that count stock, of which goods have left since the last count. */
export async function dispatchedSinceCount(
  db: Database,
  rows: readonly ProductRow[],
): Promise<Set<string>> {
  const counted = rows.flatMap(({ changes }) =>
    changes.stockOnHand === undefined ? [] : changes.reference,
  );
  if (counted.length === 0) return new Set();
  const { id, kind, productId, createdAt } = stockMovements;
  const found = await db
    .select({ reference: products.reference })
    .from(stockMovements)
    .innerJoin(products, eq(products.id, productId))
    .where(
      and(
        isAnyOf(products.reference, counted),
        inArray(kind, ['count', 'dispatch']),
        gt(createdAt, sql`now() - make_interval(days => ${RECENT_DAYS})`),
      ),
    )
    .groupBy(products.reference)
    .having(sql`max(${id}) = max(${id}) filter (where ${kind} = 'dispatch')`);
  return new Set(found.map(({ reference }) => reference));
}
