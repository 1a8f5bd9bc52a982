import { sql } from 'drizzle-orm';
import { photosOf } from '#features/catalog/product-photos.ts';
import { picturesInUse } from '#features/settings/server/pictures-in-use.ts';
import { isStoredPhoto } from '#lib/photo-variants.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';

/** The keys of the photos that the shop shows, other than those on another site. */
export async function photosInUse(db: Database): Promise<Set<string>> {
  // Read from the whole row, since an older shop that is being backed up has no such column.
  const morePhotos = sql<string[]>`coalesce(to_jsonb(${products}) -> 'more_photos', '[]')`;
  const rows = await db.selectDistinct({ imageUrl: products.imageUrl, morePhotos }).from(products);
  const stored = rows.flatMap(photosOf).filter(isStoredPhoto);
  return new Set(
    [...stored, ...(await picturesInUse(db))].map((url) => url.slice(url.lastIndexOf('/') + 1)),
  );
}
