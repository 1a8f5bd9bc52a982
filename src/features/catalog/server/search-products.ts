import { sql } from 'drizzle-orm';
import type { Paging } from '#lib/paging.ts';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { SearchResults } from '../contracts.ts';
import { matchEach, matchProducts } from '#features/search/server/match-products.ts';
import { conditionFor, listProducts, type ProductFilter } from './product-queries.ts';

interface Outcome<Found> {
  found: Found;
  /** The one that found it. */
  match: ProductFilter['match'];
  isApproximate: boolean;
}

/** Reads what matches the search or, if that is nothing, what is nearest. Blank is no search. */
export async function matchOrNearest<Found>(
  db: Database,
  search: string | undefined,
  read: (match: ProductFilter['match']) => Promise<Found>,
  sizeOf: (found: Found) => number,
): Promise<Outcome<Found>> {
  const match = search?.trim() ? await matchProducts(db, search) : undefined;
  const found = await read(match);
  if (sizeOf(found) > 0 || !match?.nearest) return { found, match, isApproximate: false };

  const loose = { condition: match.nearest, order: match.order };
  const near = await read(loose);
  return { found: near, match: loose, isApproximate: sizeOf(near) > 0 };
}

export async function searchProducts(
  db: Database,
  search: string | undefined,
  filter: Omit<ProductFilter, 'match'>,
  paging: Paging,
): Promise<SearchResults> {
  const { found, isApproximate } = await matchOrNearest(
    db,
    search,
    (match) => listProducts(db, { ...filter, match }, paging),
    ({ total }) => total,
  );
  return { ...found, isApproximate };
}

/** Those of the texts that some active product matches in full. */
export async function searchesThatFind(
  db: Database,
  texts: readonly string[],
): Promise<Set<string>> {
  if (texts.length === 0) return new Set();
  // Counted, because `exists` tempts the planner to read every product in the hope of an early hit.
  const counts = (await matchEach(db, texts)).map(
    (match) => sql`(select count(*) > 0 from ${products} where ${conditionFor({ match })})`,
  );
  const statement = sql`select array[${sql.join(counts, sql`, `)}] as finds`;
  const { finds } = onlyRow(await selectRows<{ finds: boolean[] }>(db, statement));
  return new Set(texts.filter((_, index) => finds[index]));
}
