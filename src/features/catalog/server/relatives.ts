import { and, asc, desc, eq, gte, lt, ne, sql, type SQL } from 'drizzle-orm';
import { fold } from '#lib/text.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { ownStock } from '#server/schema/inventory.ts';
import type { ProductSummary } from '../contracts.ts';
import type { Card } from '../families/family-card.ts';
import { shownName } from '../shown-name.ts';
import { firstHeadsOf, type ListFirstHeads } from './card-heads.ts';
import type { ProductOfPage } from './find-by-address.ts';
import { cardsOf } from './list-cards.ts';
import { conditionFor, summaryFields } from './product-queries.ts';

export const RELATED_COUNT = 4;

export interface Relatives {
  familyId: string | null;
  /** The family's active products, this one included. */
  members: ProductSummary[];
  /** From the same category, the cards that follow it by name. Its own family has none. */
  related: Card[];
}

const membersOf = builtOnce((db) =>
  db
    .select(summaryFields)
    .from(products)
    .leftJoin(ownStock, sql`true`)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(eq(products.familyId, sql.placeholder('familyId')), conditionFor({})))
    .orderBy(products.sortName, products.id),
);

function neighbours(side: SQL, order: SQL): ListFirstHeads {
  const condition = and(
    conditionFor({}),
    eq(products.categoryId, sql.placeholder('categoryId')),
    side,
    ne(products.id, sql.placeholder('id')),
    sql`(${products.familyId} = any(${sql.placeholder('shownFamilies')})) is not true`,
  );
  return firstHeadsOf({ condition, order: [order] }, RELATED_COUNT);
}

const ownName = sql.placeholder('sortName');
const following = neighbours(gte(products.sortName, ownName), asc(products.sortName));
const preceding = neighbours(lt(products.sortName, ownName), desc(products.sortName));

async function listRelated(db: Database, product: ProductOfPage): Promise<Card[]> {
  const { id, categoryId } = product;
  if (!categoryId) return [];

  const sortName = fold(shownName(product));
  const heads: Card[] = [];
  for (const listSide of [following, preceding]) {
    if (heads.length >= RELATED_COUNT) break;
    const shownFamilies = [product, ...heads].flatMap(({ familyId }) => familyId ?? []);
    heads.push(...(await listSide(db, { id, categoryId, sortName, shownFamilies })));
  }
  return cardsOf(db, { categoryId }, heads.slice(0, RELATED_COUNT));
}

/** The other products that a product's page shows. */
export async function loadRelatives(db: Database, product: ProductOfPage): Promise<Relatives> {
  const { familyId } = product;
  const [members, related] = await Promise.all([
    familyId ? membersOf(db).execute({ familyId }) : [],
    listRelated(db, product),
  ]);
  return { familyId, members, related };
}
