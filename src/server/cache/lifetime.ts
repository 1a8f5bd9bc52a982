const DAY_SECONDS = 24 * 60 * 60;
/** A safety net, should a purge be lost. */
const FRESH_SECONDS = DAY_SECONDS;
/** On the local host, this keeps a page up while the database is down. Netlify makes no such promise. */
const STALE_SECONDS = 7 * DAY_SECONDS;
/** A CDN starts counting only when the page reaches it, and no two clocks quite agree. */
const MARGIN_SECONDS = 5;

/** Seconds fresh, then stale, which together never pass `until`. Null: too short to keep. */
export function lifetimeOf(
  until: string | null,
  now: Date,
): { maxAge: number; swr: number } | null {
  const msLeft = until === null ? Infinity : Date.parse(until) - now.getTime();
  const secondsLeft = Math.floor(msLeft / 1000) - MARGIN_SECONDS;
  if (secondsLeft <= 0) return null;
  const maxAge = Math.min(FRESH_SECONDS, secondsLeft);
  return { maxAge, swr: Math.min(STALE_SECONDS, secondsLeft - maxAge) };
}
