import { eq, lt } from 'drizzle-orm';
import { isAnyOf } from '#server/database/bulk.ts';
import { secondsFromNow } from '#server/database/clock.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { stopPhotos } from '#server/schema/loads.ts';
import { MOST_STOP_PHOTO_BYTES } from '../driver-link.ts';

/** They take room in the database, and show where people live. */
const KEPT_DAYS = 90;

/** The phone has made it small, which also drops its location. A report keeps its first photo. */
export async function storeStopPhoto(
  tx: Transaction,
  reportId: string,
  base64: string,
): Promise<void> {
  const jpeg = Buffer.from(base64, 'base64');
  if (jpeg.subarray(0, 3).toString('hex') !== 'ffd8ff') throw new ShopError('PHOTO_UNREADABLE');
  if (jpeg.length > MOST_STOP_PHOTO_BYTES) throw new ShopError('BODY_TOO_LARGE');
  await tx.insert(stopPhotos).values({ reportId, jpeg }).onConflictDoNothing();
}

/** By report id, for those that have a photo. Only staff can open these addresses. */
export async function photoUrlsOf(
  db: Database,
  reports: readonly { id: string }[],
): Promise<Map<string, string>> {
  const ids = reports.map(({ id }) => id);
  const found = await db
    .select({ id: stopPhotos.reportId })
    .from(stopPhotos)
    .where(isAnyOf(stopPhotos.reportId, ids));
  return new Map(found.map(({ id }) => [id, `/api/admin/dispatch/photos/${id}`]));
}

export async function serveStopPhoto(db: Database, reportId: string): Promise<Response> {
  const [photo] = await db.select().from(stopPhotos).where(eq(stopPhotos.reportId, reportId));
  if (!photo) throw new ShopError('NOT_FOUND');
  return new Response(new Uint8Array(photo.jpeg), { headers: { 'Content-Type': 'image/jpeg' } });
}

export async function forgetOldStopPhotos(db: Database): Promise<void> {
  const oldest = secondsFromNow(-KEPT_DAYS * 24 * 60 * 60);
  await db.delete(stopPhotos).where(lt(stopPhotos.createdAt, oldest));
}
