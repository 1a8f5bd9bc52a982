import { squarePhotoUrl } from '#lib/photo-variants.ts';

export const MOST_PHOTOS = 6;

interface Photographed {
  imageUrl: string | null;
  morePhotos: readonly string[];
}

/** The main one first. */
export function photosOf({ imageUrl, morePhotos }: Photographed): string[] {
  return [...new Set(imageUrl ? [imageUrl, ...morePhotos] : morePhotos)];
}

/** Whole addresses for other sites to fetch. Never a drawing, which Google and Meta refuse. */
export function sharedPhotosOf(product: Photographed, siteUrl: string): string[] {
  return photosOf(product).flatMap((url) => URL.parse(squarePhotoUrl(url), siteUrl)?.href ?? []);
}
