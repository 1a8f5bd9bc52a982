import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Raw } from 'sharp';
import { PHOTO_SIDES, photoKey, photoUrl } from '#lib/photo-variants.ts';
import { ShopError } from '../errors.ts';
import { unusedPhotos } from '../schema/photos.ts';
import type { Shop } from '../shop.ts';

/** Above any phone's ordinary photo, below what would exhaust a function's memory. */
const MOST_PIXELS = 52_000_000;

/** JPG, PNG and WebP, by their first bytes in hex: no other decoder ever sees an upload. */
const SIGNATURE = /^(ffd8ff|89504e470d0a1a0a|52494646.{8}57454250)/;

const within = (side: number) =>
  ({ width: side, height: side, fit: 'inside', withoutEnlargement: true }) as const;

function unreadable(): never {
  throw new ShopError('PHOTO_UNREADABLE');
}

/** An upload's bare pixels, upright and no larger than `side`. The camera's metadata and location stay behind. */
export async function decodePhoto(
  bytes: Uint8Array,
  side: number,
): Promise<{ data: Buffer; raw: Raw }> {
  if (!SIGNATURE.test(Buffer.from(bytes.subarray(0, 12)).toString('hex'))) unreadable();
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  if (width * height > MOST_PIXELS) throw new ShopError('PHOTO_TOO_LARGE');

  const { data, info } = await sharp(bytes, { failOn: 'error' })
    .autoOrient()
    .resize(within(side))
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } };
}

async function variantsOf(bytes: Uint8Array): Promise<{ side: number; webp: Buffer }[]> {
  const { data, raw } = await decodePhoto(bytes, Math.max(...PHOTO_SIDES));
  const { default: sharp } = await import('sharp');
  return Promise.all(
    PHOTO_SIDES.map(async (side) => ({
      side,
      webp: await sharp(data, { raw }).resize(within(side)).webp({ quality: 78 }).toBuffer(),
    })),
  );
}

/**
 * Stores a photo's variants and returns the `imageUrl` to keep; the same bytes give the same one.
 * Only the `photos` function may import this, or another would carry sharp's 20 MB too.
 */
export async function storePhoto(
  { db, photos }: Pick<Shop, 'db' | 'photos'>,
  bytes: Uint8Array,
): Promise<string> {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  const variants = await variantsOf(bytes);
  // Sent again, a photo that was about to be deleted starts afresh.
  await db.delete(unusedPhotos).where(eq(unusedPhotos.hash, hash));
  await Promise.all(
    variants.map(({ side, webp }) => photos.put(photoKey(hash, side), new Uint8Array(webp))),
  );
  return photoUrl(hash);
}
