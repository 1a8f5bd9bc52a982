import { eq, lt, not, sql, type SQL } from 'drizzle-orm';
import { hashInKey, PHOTO_ADDRESS_PATTERN } from '#lib/photo-variants.ts';
import { inBatches, isAnyOf } from '../database/bulk.ts';
import { secondsFromNow } from '../database/clock.ts';
import type { Database } from '../database/database.ts';
import { categories, products } from '../schema/catalog.ts';
import { pageContents } from '../schema/content.ts';
import { estimates } from '../schema/estimates.ts';
import { importChunks, importJournal } from '../schema/imports.ts';
import { unusedPhotos } from '../schema/photos.ts';
import { siteSettings } from '../schema/settings.ts';
import type { Shop } from '../shop.ts';
import { takeTurn } from '../take-turn.ts';

/** Long enough for a form left open, a change of mind and the carts in shoppers' browsers. */
const DAYS_OF_GRACE = 30;
/** What Netlify's 30 s allow. The rest go on the following days. */
const MOST_DELETED_AT_ONCE = 200;

/** Whole rows are read, so that a new column cannot be forgotten. An undo puts old photos back. */
const tablesNamingPhotos = [
  products,
  categories,
  siteSettings,
  pageContents,
  estimates,
  importChunks,
  importJournal,
];

async function hashesInUse(db: Database): Promise<Set<string>> {
  const mentions = tablesNamingPhotos.map(
    (table): SQL =>
      sql`select (regexp_matches(whole::text, ${PHOTO_ADDRESS_PATTERN}, 'g'))[1] as hash from ${table} as whole`,
  );
  const rows = await db
    .selectDistinct({ hash: sql<string>`hash` })
    .from(sql`(${sql.join(mentions, sql` union all `)}) as mentions`);
  return new Set(rows.map(({ hash }) => hash));
}

/** Once a day, notes which photos nothing shows, and deletes those that stayed so for a month. */
export async function deleteUnusedPhotos({
  db,
  photos,
}: Pick<Shop, 'db' | 'photos'>): Promise<void> {
  if (!(await takeTurn(db, 'unused-photos', 24))) return;
  const keys = await photos.keys();
  const stored = new Set(keys.flatMap((key) => hashInKey(key) ?? []));
  const inUse = stored.size > 0 ? await hashesInUse(db) : stored;
  const unused = [...stored].filter((hash) => !inUse.has(hash));

  await db.delete(unusedPhotos).where(not(isAnyOf(unusedPhotos.hash, unused)));
  for (const batch of inBatches(unused)) {
    const rows = batch.map((hash) => ({ hash }));
    await db.insert(unusedPhotos).values(rows).onConflictDoNothing();
  }

  const overdue = db
    .select({ hash: unusedPhotos.hash })
    .from(unusedPhotos)
    .where(lt(unusedPhotos.since, secondsFromNow(-DAYS_OF_GRACE * 86_400)))
    .limit(MOST_DELETED_AT_ONCE);
  for (const { hash } of await overdue) {
    // The row stays locked while the files go, so an upload of the same photo waits and then writes.
    await db.transaction(async (tx) => {
      const claimed = await tx.delete(unusedPhotos).where(eq(unusedPhotos.hash, hash)).returning();
      if (claimed.length === 0) return;
      const files = keys.filter((key) => key.startsWith(hash));
      await Promise.all(files.map((key) => photos.delete(key)));
    });
  }
}
