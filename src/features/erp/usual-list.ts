const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
/** A computer that is switched on late is no news. */
const GRACE_MS = 3 * HOUR_MS;

/** Enough to see a weekly list come several times. After this much silence, none is expected. */
export const DAYS_REMEMBERED = 35;

/**
 * Whether the ERP has been silent for longer than is usual for it. The usual is a day, or the second
 * longest pause that it has made: a weekend comes again, and a single breakdown teaches nothing.
 *
 * @param arrivals From the oldest.
 */
export function isListLate(arrivals: readonly Date[], now: Date): boolean {
  const times = arrivals.map((arrival) => arrival.getTime());
  const last = times.at(-1);
  if (last === undefined) return false;

  const pauses = times.map((time, at) => time - (times[at - 1] ?? time)).sort((a, b) => b - a);
  return now.getTime() - last > Math.max(DAY_MS, pauses[1] ?? 0) + GRACE_MS;
}
