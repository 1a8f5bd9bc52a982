import { and, asc, desc, eq, gte, lt, ne, notInArray, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { fold } from '#lib/text.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import type { ProductDetail, ProductSummary } from '../contracts.ts';
import type { Card } from '../families/family-card.ts';
import { shownName } from '../shown-name.ts';
import { listCards } from './list-cards.ts';
import { conditionFor, summaryFields } from './product-queries.ts';

export const RELATED_COUNT = 4;

export interface Relatives {
  familyId: string | null;
  /** The family's active products, this one included. */
  members: ProductSummary[];
  /** From the same category, the cards that follow it by name. Its own family has none. */
  related: Card[];
}

const own = alias(products, 'own');
const membersBeside = builtOnce((db) =>
  db
    .select({ ...summaryFields, familyId: products.familyId })
    .from(own)
    .innerJoin(products, eq(products.familyId, own.familyId))
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(eq(own.id, sql.placeholder('id')), conditionFor({})))
    .orderBy(products.sortName, products.id),
);

async function listRelated(
  db: Database,
  product: ProductDetail,
  familyId: string | null,
): Promise<Card[]> {
  const { id, categoryId } = product;
  if (!categoryId) return [];

  const shelf: Card[] = [];
  const fillFrom = async (side: SQL, order: SQL): Promise<void> => {
    const shown = [familyId, ...shelf.map((card) => card.familyId)].flatMap((seen) => seen ?? []);
    const isNew = sql`${notInArray(products.familyId, shown)} is not false`;
    const heads = { condition: and(side, ne(products.id, id), isNew), order: [order] };
    const room = { page: 1, pageSize: RELATED_COUNT - shelf.length };
    if (room.pageSize > 0) shelf.push(...(await listCards(db, { categoryId }, room, heads)));
  };
  const sortName = fold(shownName(product));
  await fillFrom(gte(products.sortName, sortName), asc(products.sortName));
  await fillFrom(lt(products.sortName, sortName), desc(products.sortName));
  return shelf;
}

/** The other products that a product's page shows. */
export async function loadRelatives(db: Database, product: ProductDetail): Promise<Relatives> {
  const members = await membersBeside(db).execute({ id: product.id });
  const familyId = members[0]?.familyId ?? null;
  return { familyId, members, related: await listRelated(db, product, familyId) };
}
