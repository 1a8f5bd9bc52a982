export const DRIVER_PAGE = '/motorista';

/** Carries the key of a load's link to the API. */
export const LOAD_KEY_HEADER = 'Load-Key';

/** Long enough for a truck that is loaded in the evening and comes back the next night. */
export const LINK_HOURS = 36;

/** Written in base64, it still fits an ordinary request. */
export const MOST_STOP_PHOTO_BYTES = 150 * 1024;

/** A key is its load's id, a dot and a signature. */
export function loadIdIn(key: string): string {
  return key.split('.')[0] ?? '';
}
