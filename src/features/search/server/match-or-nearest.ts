import type { Database } from '#server/database/database.ts';
import { matchProducts, type MatchFilter } from './match-products.ts';

interface Outcome<Found> {
  found: Found;
  /** The one that found it. */
  match: MatchFilter | undefined;
  isApproximate: boolean;
}

/** Reads what matches the search or, if that is nothing, what is nearest. Blank is no search. */
export async function matchOrNearest<Found>(
  db: Database,
  search: string | undefined,
  read: (match: MatchFilter | undefined) => Promise<Found>,
  sizeOf: (found: Found) => number,
): Promise<Outcome<Found>> {
  const match = search?.trim() ? await matchProducts(db, search) : undefined;
  const found = await read(match);
  if (sizeOf(found) > 0 || !match?.nearest) return { found, match, isApproximate: false };

  const loose = { condition: match.nearest, order: match.order };
  const near = await read(loose);
  return { found: near, match: loose, isApproximate: sizeOf(near) > 0 };
}
