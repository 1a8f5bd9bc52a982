import { eq, sql } from 'drizzle-orm';
import { slugify } from '#lib/text.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { categories, formerCategoryNames } from '#server/schema/catalog.ts';
import { CategoryTree, type CategoryNode } from '../category-tree.ts';

export async function loadCategoryTree(db: Database): Promise<CategoryTree> {
  return new CategoryTree(
    await db.select().from(categories),
    await db.select().from(formerCategoryNames),
  );
}

/** The slugs that a list goes by now, when it was asked for by a name it no longer has. */
export async function findMovedListing(
  db: Database,
  name: string | undefined,
  subName: string | undefined,
): Promise<{ categoria: string; subcategoria: string | undefined } | null> {
  if (!name) return null;
  const tree = await loadCategoryTree(db);
  const first = tree.find(null, name);
  if (!first) return null;

  const second = tree.find(first.id, subName ?? '');
  const isCurrent =
    first.parentId === null &&
    first.slug === slugify(name) &&
    (!second || (second.parentId === first.id && second.slug === slugify(subName ?? '')));
  if (isCurrent) return null;

  const node = second ?? first;
  const parent = tree.parentOf(node);
  return { categoria: (parent ?? node).slug, subcategoria: parent && node.slug };
}

export async function rememberName(
  tx: Transaction,
  { parentId, slug }: CategoryNode,
  categoryId: string,
): Promise<void> {
  await tx
    .insert(formerCategoryNames)
    .values({ parentId, slug, categoryId })
    .onConflictDoUpdate({
      target: [formerCategoryNames.parentId, formerCategoryNames.slug],
      set: { categoryId },
    });
}

/** Every name that led to `source`, or through it, now leads to or through the heir. */
export async function bequeathNames(
  tx: Transaction,
  source: CategoryNode,
  heirId: string,
): Promise<void> {
  await rememberName(tx, source, heirId);
  await tx
    .update(formerCategoryNames)
    .set({ categoryId: heirId })
    .where(eq(formerCategoryNames.categoryId, source.id));
  await tx.execute(sql`
    insert into ${formerCategoryNames} (parent_id, slug, category_id)
    select ${heirId}::uuid, slug, category_id from ${formerCategoryNames}
    where parent_id = ${source.id}
    on conflict do nothing`);
}
