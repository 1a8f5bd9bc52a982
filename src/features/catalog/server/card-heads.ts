import { eq, sql, type SQL } from 'drizzle-orm';
import { offsetOf, type Paging } from '#lib/paging.ts';
import { builtOnce } from '#server/database/built-once.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import type { Card } from '../families/family-card.ts';
import { summaryFields } from './product-queries.ts';

/** Reading so many products for each card wanted nearly always fills a page. */
const PRODUCTS_PER_CARD = 25;
const EVERY_PRODUCT = 2 ** 31 - 1;

/** The products of a list. The first of each family heads the family's card. */
export interface Heads {
  condition: SQL | undefined;
  order: SQL[];
  /** The ids of those that go before the rest, in order. */
  leaders?: readonly string[] | undefined;
  /** How many have no card of their own, if that is known: fewer products are then read. */
  folded?: number | undefined;
}

type FoundHead = Card & { reached: number };

/** Written into the statement, so that a plan which Postgres keeps is made for these very numbers. */
const literal = (count: number): SQL => sql.raw(Math.trunc(count).toString());

/** The first `reach` products, ranked from 1. The leaders come again, ranked 0 and below. */
function ranked(db: Database, { condition, order, leaders = [] }: Heads, reach: number): SQL {
  const { id, familyId } = products;
  const all = db
    .select({ id, familyId })
    .from(products)
    .where(condition)
    .orderBy(...order, id);
  const start = sql`select *, row_number() over () as rank from (${all} limit ${literal(reach)}) as start`;
  if (leaders.length === 0) return start;

  const rank = sql`array_position(${sql.param(leaders)}::uuid[], ${id}) - ${literal(leaders.length)}`;
  return sql`${start} union all select ${id}, ${familyId}, ${rank} from ${products} where ${isAnyOf(id, leaders)}`;
}

/** Of the first `reach` products, the first of each family. */
function firstOfEach(db: Database, heads: Heads, paging: Paging, reach: number) {
  const page = sql`(
    select * from (
      select distinct on (coalesce(family_id, id)) id, rank, max(rank) over () as reached
      from (${ranked(db, heads, reach)}) as ranked
      order by coalesce(family_id, id), rank
    ) as heads order by rank limit ${literal(paging.pageSize)} offset ${literal(offsetOf(paging))}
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

function reachFor({ folded = Infinity }: Heads, { page, pageSize }: Paging): number {
  const wanted = page * pageSize;
  return Math.min(wanted * PRODUCTS_PER_CARD, wanted + folded);
}

/** The start of the list comes from an index or a partial sort, so the whole is read only if need be. */
async function startOrWhole(
  start: FoundHead[],
  reach: number,
  paging: Paging,
  readWhole: () => Promise<FoundHead[]>,
): Promise<Card[]> {
  const wasCut = start[0] ? start[0].reached === reach : paging.page > 1;
  const isShort = start.length < paging.pageSize && wasCut;
  return (isShort ? await readWhole() : start).map(({ reached: _reached, ...card }) => card);
}

export async function listHeads(db: Database, heads: Heads, paging: Paging): Promise<Card[]> {
  const reach = reachFor(heads, paging);
  const start = await firstOfEach(db, heads, paging, reach);
  return startOrWhole(start, reach, paging, () => firstOfEach(db, heads, paging, EVERY_PRODUCT));
}

export type ListFirstHeads = (db: Database, values: Record<string, unknown>) => Promise<Card[]>;

/** The same for the start of a list that is asked for often. Its condition holds placeholders. */
export function firstHeadsOf(heads: Heads, count: number): ListFirstHeads {
  const paging = { page: 1, pageSize: count };
  const reach = reachFor(heads, paging);
  const start = builtOnce((db) => firstOfEach(db, heads, paging, reach));
  const whole = builtOnce((db) => firstOfEach(db, heads, paging, EVERY_PRODUCT));
  return async (db, values) =>
    startOrWhole(await start(db).execute(values), reach, paging, () => whole(db).execute(values));
}
