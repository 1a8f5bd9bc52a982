import type { Paging } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import type { SearchResults } from '../contracts.ts';
import { matchProducts } from './match-products.ts';
import { listProducts, type ProductFilter } from './product-queries.ts';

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
