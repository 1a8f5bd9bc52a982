import { isNull, sql } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { inBatches } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { shownName, type ProductNames } from '../shown-name.ts';
import { filterTraitsOf, type FilterTraits } from '../traits/traits-of.ts';

/** Without the brand, or 3M would be three metres. */
export function traitColumnsOf(product: ProductNames & { brand: string | null }): FilterTraits {
  return filterTraitsOf(shownName(product).replace(product.brand ?? '', ''));
}

/** Reads the names that no write has read. A migration asks for this by clearing `sizes`. */
export async function completeTraits(db: Database): Promise<void> {
  const { id, name, displayName, brand } = products;
  const isUnread = isNull(products.sizes);
  if ((await db.select({ id }).from(products).where(isUnread).limit(1)).length === 0) return;

  await db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    const unread = await tx.select({ id, name, displayName, brand }).from(products).where(isUnread);
    for (const batch of inBatches(unread)) {
      const rows = batch.map((row) => ({ id: row.id, ...traitColumnsOf(row) }));
      await tx.execute(sql`
        update ${products} set sizes = fresh.sizes, colour = fresh.colour
        from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
          as fresh(id uuid, sizes text[], colour text)
        where fresh.id = ${products.id}`);
    }
    await recordPurge(tx, [tags.catalog]);
  });
}
