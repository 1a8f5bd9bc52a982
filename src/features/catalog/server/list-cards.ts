import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Paging } from '#lib/paging.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { categories, families, products } from '#server/schema/catalog.ts';
import { ownStock } from '#server/schema/inventory.ts';
import { cardOf, type Card, type Member } from '../families/family-card.ts';
import { listHeads, type Heads } from './card-heads.ts';
import { conditionFor, orderFor, summaryFields, type ProductFilter } from './product-queries.ts';

async function membersByFamily(
  db: Database,
  filter: ProductFilter,
  ids: readonly string[],
): Promise<Map<string | null | undefined, Member[]>> {
  if (ids.length === 0) return new Map();
  const { familyId, colour } = products;
  const sizes = sql<string[]>`coalesce(${products.sizes}, '{}')`;
  const members = await db
    .select({ ...summaryFields, familyId, familyName: families.name, sizes, colour })
    .from(products)
    .innerJoin(families, eq(families.id, familyId))
    .leftJoin(ownStock, sql`true`)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(isAnyOf(familyId, ids), conditionFor(filter)))
    .orderBy(products.sortName, products.id);
  return Map.groupBy(members, (member) => member.familyId);
}

/** A card speaks only of the products that meet the filter, so the list's own tags cover all it shows. */
export async function cardsOf(
  db: Database,
  filter: ProductFilter,
  heads: readonly Card[],
): Promise<Card[]> {
  const members = await membersByFamily(
    db,
    filter,
    heads.flatMap(({ familyId }) => familyId ?? []),
  );
  const list = { sort: filter.sort, isSearch: filter.match !== undefined };
  return heads.map((head) => cardOf(head, members.get(head.familyId) ?? [], list));
}

/** A page of a list with one card for each family, where its first product would stand. */
export async function listCards(
  db: Database,
  filter: ProductFilter,
  paging: Paging,
  opening: Pick<Heads, 'leaders' | 'folded'> = {},
): Promise<Card[]> {
  const heads = { condition: conditionFor(filter), order: orderFor(filter), ...opening };
  return cardsOf(db, filter, await listHeads(db, heads, paging));
}

/** How many of a list's products have no card of their own. `products_by_card` holds all it asks for. */
export async function countFolded(db: Database, filter: ProductFilter): Promise<number> {
  const sizes = db
    .select({ size: sql`count(*)`.as('size') })
    .from(products)
    .where(and(conditionFor(filter), isNotNull(products.familyId)))
    .groupBy(products.familyId)
    .as('sizes');
  const folded = sql`coalesce(sum(${sizes.size} - 1), 0)`.mapWith(Number);
  return onlyRow(await db.select({ folded }).from(sizes)).folded;
}
