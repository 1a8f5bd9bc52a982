import { matchOrNearest } from '#features/search/server/match-or-nearest.ts';
import type { Paging } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import type { SearchResults } from '../contracts.ts';
import { listProducts, type ProductFilter } from './product-queries.ts';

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
