import { listShownBrands } from '#features/appearance/server/brands.ts';
import { listCategories } from '#features/catalog/server/categories.ts';
import { contentPagePath } from '#features/content/page-paths.ts';
import { pageKeys } from '#features/content/starting-pages.ts';
import type { Database } from '#server/database/database.ts';

/** Every public page but the products' own: what is prebuilt, and what opens the sitemap. */
export async function landingPaths(db: Database): Promise<string[]> {
  const [categories, brands] = await Promise.all([listCategories(db), listShownBrands(db)]);
  return [
    '/',
    '/produtos',
    '/categorias',
    '/ofertas',
    '/marcas',
    ...categories.map(({ slug }) => `/categoria/${slug}`),
    ...brands.map(({ slug }) => `/marca/${slug}`),
    ...pageKeys.map(contentPagePath),
  ];
}
