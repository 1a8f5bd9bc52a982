import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { slugify } from '#lib/text.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import type { Category } from '../contracts.ts';

const categoryFields = {
  id: categories.id,
  name: categories.name,
  slug: categories.slug,
  productCount: categories.productCount,
};

function categoriesWhere(condition: SQL | undefined) {
  return builtOnce((db) =>
    db.select(categoryFields).from(categories).where(condition).orderBy(categories.slug),
  );
}

const isTopLevel = isNull(categories.parentId);
const topLevel = categoriesWhere(isTopLevel);
const ofParent = categoriesWhere(eq(categories.parentId, sql.placeholder('parentId')));
const ofSlug = categoriesWhere(and(isTopLevel, eq(categories.slug, sql.placeholder('slug'))));

/** The top-level categories, or the subcategories of one, by name. */
export async function listCategories(db: Database, parentId?: string): Promise<Category[]> {
  return parentId ? ofParent(db).execute({ parentId }) : topLevel(db).execute();
}

/** A top-level category, by its slug or by its name in any spelling. */
export async function findCategory(db: Database, nameOrSlug: string): Promise<Category | null> {
  const [category] = await ofSlug(db).execute({ slug: slugify(nameOrSlug) });
  return category ?? null;
}

/** Call with the catalogue's lock held, or two writers could each miss the other's products. */
export async function recountCategories(tx: Transaction): Promise<void> {
  await tx.execute(sql`
    with filed as (
      select unnest(array[category_id, subcategory_id]) as id from ${products} where is_active
    ), counted as (
      select categories.id, count(filed.id) as total
      from ${categories} left join filed using (id)
      group by categories.id
    )
    update ${categories} set product_count = counted.total
    from counted
    where counted.id = categories.id and product_count <> counted.total`);
}
