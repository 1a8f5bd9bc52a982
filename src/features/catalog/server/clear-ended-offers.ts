import { lte, sql } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { changeProducts } from './change-products.ts';

/** Prices and cached pages end an offer by themselves. This has those pages prebuilt again. */
export async function clearEndedOffers(db: Database): Promise<void> {
  const hasEnded = lte(products.offerEndsAt, sql`now()`);
  // Asked first, so that an idle sweep never waits for the catalogue's lock.
  if ((await db.$count(products, hasEnded)) === 0) return;
  await db.transaction((tx) =>
    changeProducts(tx, hasEnded, { offerPriceCents: null, offerEndsAt: null }),
  );
}
