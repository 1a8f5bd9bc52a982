import { and, eq, isNull, or } from 'drizzle-orm';
import { slugify } from '#lib/text.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { categories, products } from '#server/schema/catalog.ts';
import type { CategoryFields } from '../admin-contracts.ts';
import { filingUnder, type CategoryNode } from '../category-tree.ts';
import { changeProducts } from './change-products.ts';
import { bequeathNames, rememberName } from './former-names.ts';

// Whoever changes categories holds the catalogue's lock and purges: see manage-categories.ts.

export async function readCategory(db: Database, id: string): Promise<CategoryNode> {
  const [category] = await db.select().from(categories).where(eq(categories.id, id));
  if (!category) throw new ShopError('CATEGORY_NOT_FOUND');
  return category;
}

function childrenOf(tx: Transaction, id: string): Promise<CategoryNode[]> {
  return tx.select().from(categories).where(eq(categories.parentId, id));
}

async function findNamed(
  tx: Transaction,
  { name, parentId }: CategoryFields,
): Promise<CategoryNode | undefined> {
  const level = parentId ? eq(categories.parentId, parentId) : isNull(categories.parentId);
  const [found] = await tx
    .select()
    .from(categories)
    .where(and(level, eq(categories.slug, slugify(name))));
  return found;
}

export async function createCategory(
  tx: Transaction,
  fields: CategoryFields,
): Promise<CategoryNode> {
  if (fields.parentId && (await readCategory(tx, fields.parentId)).parentId) {
    throw new ShopError('CATEGORY_TOO_DEEP');
  }
  if (await findNamed(tx, fields)) throw new ShopError('CATEGORY_NAME_TAKEN');
  const category = { id: crypto.randomUUID(), ...fields, slug: slugify(fields.name) };
  await tx.insert(categories).values(category);
  return category;
}

/** Deletes a category and its subcategories. The heir gets their products and their names. */
async function dissolve(
  tx: Transaction,
  source: CategoryNode,
  heir: CategoryNode | null,
): Promise<void> {
  for (const child of await childrenOf(tx, source.id)) await dissolve(tx, child, heir);
  const inSource = or(eq(products.categoryId, source.id), eq(products.subcategoryId, source.id));
  await changeProducts(tx, inSource, { filing: filingUnder(heir) });
  if (heir) await bequeathNames(tx, source, heir.id);
  await tx.delete(categories).where(eq(categories.id, source.id));
}

/** A category that changes parent gets a new id, because its products point at the pair. */
export async function editCategory(
  tx: Transaction,
  id: string,
  fields: CategoryFields,
): Promise<CategoryNode> {
  const category = await readCategory(tx, id);
  if (fields.parentId !== category.parentId) {
    if (fields.parentId === id || (await childrenOf(tx, id)).length > 0) {
      throw new ShopError('CATEGORY_TOO_DEEP');
    }
    const moved = await createCategory(tx, fields);
    await dissolve(tx, category, moved);
    return moved;
  }

  const slug = slugify(fields.name);
  if (slug !== category.slug) {
    if (await findNamed(tx, fields)) throw new ShopError('CATEGORY_NAME_TAKEN');
    await rememberName(tx, category, id);
  }
  await tx.update(categories).set({ name: fields.name, slug }).where(eq(categories.id, id));
  return { id, ...fields, slug };
}

async function readHeir(tx: Transaction, sourceId: string, heirId: string): Promise<CategoryNode> {
  const heir = await readCategory(tx, heirId);
  if (heir.id === sourceId || heir.parentId === sourceId) {
    throw new ShopError('INVALID_INPUT', { message: 'Escolha um destino fora desta categoria' });
  }
  return heir;
}

/** Subcategories follow, joining those of the same name. With only two levels, they go beside a subcategory. */
export async function mergeCategory(tx: Transaction, id: string, intoId: string): Promise<void> {
  const source = await readCategory(tx, id);
  const heir = await readHeir(tx, id, intoId);
  for (const child of await childrenOf(tx, id)) {
    const fields = { name: child.name, parentId: heir.parentId ?? heir.id };
    await dissolve(tx, child, (await findNamed(tx, fields)) ?? (await createCategory(tx, fields)));
  }
  await dissolve(tx, source, heir);
}

/** With no destination, its products are left with no category. */
export async function deleteCategory(
  tx: Transaction,
  id: string,
  destinationId: string | null,
): Promise<void> {
  const source = await readCategory(tx, id);
  await dissolve(tx, source, destinationId ? await readHeir(tx, id, destinationId) : null);
}
