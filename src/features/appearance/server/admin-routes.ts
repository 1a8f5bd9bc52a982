import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import type { Database } from '#server/database/database.ts';
import type { PreviewFacts } from '../contracts.ts';
import { listSoldBrands } from './brands.ts';
import { loadCategoryTiles } from './category-tiles.ts';
import { loadHomeShelf } from './home-shelf.ts';
import { readShopFacts } from './shop-facts.ts';

async function readPreviewFacts(db: Database): Promise<PreviewFacts> {
  const [facts, categories, brands, shelf] = await Promise.all([
    readShopFacts(db),
    loadCategoryTiles(db),
    listSoldBrands(db),
    loadHomeShelf(db),
  ]);
  return { ...facts, categories, brands, samples: shelf.items.slice(0, 4) };
}

/** The appearance itself is saved with the other settings. */
export const appearanceRoutes = new Hono<SignedInEnv>().get(
  '/',
  requires('settings.manage'),
  async (c) => c.json(await readPreviewFacts(c.env.shop.db)),
);
