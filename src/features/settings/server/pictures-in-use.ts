import type { Database } from '#server/database/database.ts';
import { categoryPicturesIn } from '../setting-lists.ts';
import { readSettings } from './read-settings.ts';

/**
 * The addresses of the logo, the hero's photo and the categories' pictures. As with a product's
 * photo, each stands for every stored file whose key begins with the same hash.
 */
export async function picturesInUse(db: Database): Promise<string[]> {
  const { logo_url, hero_photo_url, category_pictures } = await readSettings(db);
  const ofCategories = categoryPicturesIn(category_pictures).values();
  return [logo_url, hero_photo_url, ...ofCategories].filter(Boolean);
}
