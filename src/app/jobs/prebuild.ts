import { listShownBrands } from '#features/appearance/server/brands.ts';
import { listingHref } from '#features/catalog/listing-params.ts';
import type { Database } from '#server/database/database.ts';
import { logError } from '#server/log.ts';
import type { Shop } from '#server/shop.ts';
import { landingPaths } from '../storefront/landing-paths.ts';

/** Enough to hide the network's delay, few enough to leave the database to shoppers. */
const VISITS_AT_ONCE = 4;

async function prebuiltPaths(db: Database): Promise<string[]> {
  const brandSearches = (await listShownBrands(db)).map(({ name }) =>
    listingHref('/produtos', { search: name }),
  );
  // The error page needs the theme just when the database cannot give it.
  return [...(await landingPaths(db)), ...brandSearches, '/tema.css'];
}

/**
 * Visits every page that should be ready before a shopper asks, and returns those that are. One
 * that is still cached costs nothing, so after a purge only the purged ones are rendered.
 */
export async function prebuild({ db, pages }: Shop): Promise<string[]> {
  const paths = await prebuiltPaths(db);
  const waiting = paths.values();
  const failed = new Set<string>();

  async function visitInTurn(): Promise<void> {
    for (const path of waiting) {
      try {
        const status = await pages.visit(path);
        if (status !== 200) throw new Error(`The page answered ${status}.`);
      } catch (error) {
        failed.add(path);
        logError('prebuild.failed', error, { path });
      }
    }
  }

  await Promise.all(Array.from({ length: VISITS_AT_ONCE }, visitInTurn));
  return paths.filter((path) => !failed.has(path));
}
