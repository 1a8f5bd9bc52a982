import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import { offsetOf, type Paging } from '#lib/paging.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { categories, families, products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import { cardOf, type Card, type Member } from '../families/family-card.ts';
import { conditionFor, orderFor, summaryFields, type ProductFilter } from './product-queries.ts';

/** Reading so many products for each card wanted nearly always fills a page. */
const PRODUCTS_PER_CARD = 25;
const EVERY_PRODUCT = 2 ** 31 - 1;

/** Which products may head a card, and in what order, where that is not the filter's own. */
export interface Heads {
  condition?: SQL | undefined;
  order: SQL[];
}

/** Of the first `reach` products, the first of each family. */
function firstOfEach(db: Database, { condition, order }: Heads, paging: Paging, reach: number) {
  const start = db
    .select({ id: products.id, familyId: products.familyId })
    .from(products)
    .where(condition)
    .orderBy(...order, products.id)
    .limit(reach);
  const page = sql`(
    select * from (
      select distinct on (coalesce(family_id, id)) id, rank, reached
      from (select *, row_number() over () as rank, count(*) over () as reached from ${start} as start) as ranked
      order by coalesce(family_id, id), rank
    ) as heads order by rank limit ${paging.pageSize} offset ${offsetOf(paging)}
  ) as page`;
  return db
    .select({
      ...summaryFields,
      familyId: products.familyId,
      reached: sql`page.reached`.mapWith(Number),
    })
    .from(page)
    .innerJoin(products, sql`${products.id} = page.id`)
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .orderBy(sql`page.rank`);
}

/** The start of the list comes from an index or a partial sort, so the whole is read only if need be. */
async function listHeads(db: Database, heads: Heads, paging: Paging): Promise<Card[]> {
  const reach = paging.page * paging.pageSize * PRODUCTS_PER_CARD;
  const found = await firstOfEach(db, heads, paging, reach);
  const wasCut = found[0] ? found[0].reached === reach : paging.page > 1;
  const isShort = found.length < paging.pageSize && wasCut;
  const whole = isShort ? await firstOfEach(db, heads, paging, EVERY_PRODUCT) : found;
  return whole.map(({ reached: _reached, ...card }) => card);
}

/** The limit makes it a look-up for each product. Left to choose, the planner reads all the stock. */
const ownStock = sql`lateral (
  select * from ${stockLevels} where ${stockLevels.productId} = ${products.id} limit 1
) as ${stockLevels}`;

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

/**
 * A page of a list with one card for each family, where its first product would stand. A card
 * speaks only of the products that meet the filter, so the list's own tags cover all it shows.
 */
export async function listCards(
  db: Database,
  filter: ProductFilter,
  paging: Paging,
  { condition, order }: Heads = { order: orderFor(filter) },
): Promise<Card[]> {
  const heads = await listHeads(
    db,
    { condition: and(conditionFor(filter), condition), order },
    paging,
  );
  const members = await membersByFamily(
    db,
    filter,
    heads.flatMap(({ familyId }) => familyId ?? []),
  );
  const list = { sort: filter.sort, isSearch: filter.match !== undefined };
  return heads.map((head) => cardOf(head, members.get(head.familyId) ?? [], list));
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
