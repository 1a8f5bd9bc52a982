import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Metadata, Raw } from 'sharp';
import { PHOTO_SIDES, photoKey, photoUrl } from '#lib/photo-variants.ts';
import { ShopError } from '../errors.ts';
import { unusedPhotos } from '../schema/photos.ts';
import type { Shop } from '../shop.ts';

/** Above any phone's ordinary photo, below what would exhaust a function's memory. */
const MOST_PIXELS = 52_000_000;
const LONGEST_SIDE = 16_000;
/** A progressive JPEG of 12 megapixels just fits. */
const MOST_DECODED_BYTES = 76_000_000;

/** JPG, PNG and WebP, by their first bytes in hex: no other decoder ever sees an upload. */
const SIGNATURE = /^(ffd8ff|89504e470d0a1a0a|52494646.{8}57454250)/;

function isTooLarge({ format, width, height, channels, depth, isProgressive }: Metadata): boolean {
  const pixels = width * height;
  if (pixels > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE) return true;
  // Other pictures are shrunk a strip at a time. A JPEG's decoder keeps two bytes for each sample.
  const isDecodedWhole = isProgressive || format === 'webp';
  const sampleBytes = format === 'jpeg' || depth === 'ushort' ? 2 : 1;
  return isDecodedWhole && pixels * channels * sampleBytes > MOST_DECODED_BYTES;
}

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
  const metadata = await sharp(bytes, { limitInputPixels: false }).metadata().catch(unreadable);
  if (isTooLarge(metadata)) throw new ShopError('PHOTO_TOO_LARGE');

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
