import { MOST_PHOTO_BYTES } from '#lib/photo-variants.ts';

export const MAX_PHOTOS = 20_000;
export const PHOTOS_PER_BATCH = 50;
/** Leaves room in the request for the form around the photos. */
export const BYTES_PER_BATCH = MOST_PHOTO_BYTES - 256 * 1024;
