import { VIEWER_HINT_COOKIE, type ViewerHint } from '../viewer-hint-cookie.ts';

/** Who seems to be signed in, without a request. */
export function viewerHint(): ViewerHint | null {
  const cookies = document.cookie.split('; ');
  const hints: ViewerHint[] = ['admin', 'customer'];
  return hints.find((hint) => cookies.includes(`${VIEWER_HINT_COOKIE}=${hint}`)) ?? null;
}
