import { and, eq, isNull, sql } from 'drizzle-orm';
import { slugify } from '#lib/text.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import type { Category } from '../contracts.ts';

const categoryFields = {
  id: categories.id,
  name: categories.name,
  slug: categories.slug,
  productCount: categories.productCount,
};

/** The top-level categories, or the subcategories of one, by name. */
export async function listCategories(db: Database, parentId?: string): Promise<Category[]> {
  return db
    .select(categoryFields)
    .from(categories)
    .where(parentId ? eq(categories.parentId, parentId) : isNull(categories.parentId))
    .orderBy(categories.slug);
}

/** A top-level category, by its slug or by its name in any spelling. */
export async function findCategory(db: Database, nameOrSlug: string): Promise<Category | null> {
  const [category] = await db
    .select(categoryFields)
    .from(categories)
    .where(and(isNull(categories.parentId), eq(categories.slug, slugify(nameOrSlug))));
  return category ?? null;
}

/** Call with the catalogue's lock held, or two writers could each miss the other's products. */
export async function recountCategories(tx: Transaction): Promise<void> {
  await tx.execute(sql`
    with placed as (
      select unnest(array[category_id, subcategory_id]) as id from ${products} where is_active
    ), counted as (
      select categories.id, count(placed.id) as total
      from ${categories} left join placed using (id)
      group by categories.id
    )
    update ${categories} set product_count = counted.total
    from counted
    where counted.id = categories.id and product_count <> counted.total`);
}
