/** Each photo is stored to fit a square of each of these sides, in pixels. */
export const PHOTO_SIDES = [160, 400, 800] as const;

/** Netlify takes 6 MB in a request, and binary grows by a third on its way to the function. */
export const MOST_PHOTO_BYTES = 4 * 1024 * 1024;

const PHOTO_PATH = '/api/catalog/photos/';
export const LARGEST_SIDE = Math.max(...PHOTO_SIDES);
/** Finds a stored photo's hash anywhere in a text, in JavaScript and in Postgres. */
export const PHOTO_ADDRESS_PATTERN = `${PHOTO_PATH}([0-9a-f]{32})`;
const STORED_URL = new RegExp(`^${PHOTO_ADDRESS_PATTERN}-\\d+\\.webp$`);

export function photoKey(hash: string, side: number): string {
  return `${hash}-${side}.webp`;
}

export function hashInKey(key: string): string | undefined {
  return /^([0-9a-f]{32})-\d{1,4}\.(?:webp|png)$/.exec(key)?.[1];
}

/** What a product stores is the address of the largest variant. */
export function photoUrl(hash: string, side = LARGEST_SIDE): string {
  return PHOTO_PATH + photoKey(hash, side);
}

export function isStoredPhoto(imageUrl: string): boolean {
  return STORED_URL.test(imageUrl);
}

/** The square JPEG of a stored photo. An image on another site stays as it is. */
export function squarePhotoUrl(imageUrl: string): string {
  const hash = STORED_URL.exec(imageUrl)?.[1];
  return hash ? `/api/square-photos/${hash}.jpg` : imageUrl;
}

/** Undefined for an image on another site, which comes in one size. */
export function photoSrcset(imageUrl: string | null): string | undefined {
  const hash = STORED_URL.exec(imageUrl ?? '')?.[1];
  return hash && PHOTO_SIDES.map((side) => `${photoUrl(hash, side)} ${side}w`).join(', ');
}
