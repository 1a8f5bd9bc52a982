import type { Card } from '#features/catalog/families/family-card.ts';
import { listCards } from '#features/catalog/server/list-cards.ts';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import type { Database } from '#server/database/database.ts';
import { variedChoice, type Candidate } from '../varied-choice.ts';
import { bestSellers, typicalProducts } from './window-candidates.ts';

export interface HomeShelf {
  kind: 'featured' | 'bestSellers' | 'varied';
  items: Card[];
}

const SHELF_SIZE = 8;

async function shelfOf(db: Database, chosen: readonly Candidate[]): Promise<Card[]> {
  const ids = chosen.map(({ id }) => id);
  const found = await findProducts(db, ids);
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** What the owner featured; else the best sellers, once they fill the shelf; else a varied choice. */
export async function loadHomeShelf(db: Database): Promise<HomeShelf> {
  const featured = await listCards(db, { onlyFeatured: true }, { page: 1, pageSize: SHELF_SIZE });
  if (featured.length > 0) return { kind: 'featured', items: featured };

  const sold = (await bestSellers(db)).slice(0, SHELF_SIZE);
  if (sold.length === SHELF_SIZE) return { kind: 'bestSellers', items: await shelfOf(db, sold) };

  const varied = variedChoice([...sold, ...(await typicalProducts(db))], SHELF_SIZE);
  return { kind: 'varied', items: await shelfOf(db, varied) };
}
