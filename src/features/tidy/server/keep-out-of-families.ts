import { sql } from 'drizzle-orm';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { tidyProductChoices } from '#server/schema/tidy.ts';

/** Taking a product out of its family unticks it, or the next tidying would put it back. */
export async function keepOutOfFamilies(tx: Transaction, productIds: string[]): Promise<void> {
  await tx.execute(sql`
    insert into ${tidyProductChoices} (kind, product_id, product_name, is_ticked)
    select 'family', ${products.id}, ${products.name}, false from ${products}
    where ${isAnyOf(products.id, productIds)} and ${products.familyId} is null
    on conflict (product_id, kind)
      do update set product_name = excluded.product_name, is_ticked = false`);
}
