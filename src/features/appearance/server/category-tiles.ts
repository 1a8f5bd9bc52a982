import type { Database } from '#server/database/database.ts';
import { categories } from '#server/schema/catalog.ts';
import { categoryTilesOf, type CategoryTiles } from '../category-tiles.ts';

export async function loadCategoryTiles(db: Database): Promise<CategoryTiles> {
  return categoryTilesOf(await db.select().from(categories).orderBy(categories.slug));
}
