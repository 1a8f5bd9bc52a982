import { LARGEST_SIDE, photoKey } from '#lib/photo-variants.ts';
import { ShopError } from '../errors.ts';
import type { PhotoStore } from './photo-store.ts';
import { lastingImage } from './serve-photo.ts';

/**
 * A stored photo on a white square, as the JPEG that Google, Meta and link previews want. It is made
 * when asked for, so older photos have one too. Only the `photos` function may import this.
 */
export async function serveSquarePhoto(photos: PhotoStore, file: string): Promise<Response> {
  const hash = /^([0-9a-f]{32})\.jpg$/.exec(file)?.[1];
  const stored = hash && (await photos.get(photoKey(hash, LARGEST_SIDE)));
  if (!stored) throw new ShopError('NOT_FOUND');

  const { default: sharp } = await import('sharp');
  const jpeg = await sharp(stored)
    .resize({ width: LARGEST_SIDE, height: LARGEST_SIDE, fit: 'contain', background: 'white' })
    .flatten({ background: 'white' })
    .jpeg({ quality: 85 })
    .toBuffer();
  return lastingImage(new Uint8Array(jpeg), 'image/jpeg');
}
