const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
/** A computer that is switched on late is no news. */
const GRACE_MS = 3 * HOUR_MS;
/** A shop that closes for a long weekend has nothing new to send. */
const QUIET_DAYS = 3;

/** Enough to see a weekly list come several times. After this much silence, none is expected. */
export const DAYS_REMEMBERED = 35;

/**
 * The usual pause is the second longest that there has been, and at least `leastDays`: a weekend
 * comes again, and a single breakdown teaches nothing.
 *
 * @param moments From the oldest.
 */
function isPauseUnusual(moments: readonly Date[], until: Date, leastDays: number): boolean {
  const times = moments.map((moment) => moment.getTime());
  const last = times.at(-1);
  if (last === undefined) return false;

  const pauses = times.map((time, at) => time - (times[at - 1] ?? time)).sort((a, b) => b - a);
  return until.getTime() - last > Math.max(leastDays * DAY_MS, pauses[1] ?? 0) + GRACE_MS;
}

/** Whether the ERP has been silent for longer than is usual for it. */
export function isListLate(arrivals: readonly Date[], now: Date): boolean {
  return isPauseUnusual(arrivals, now, 1);
}

/** Whether files have kept coming for longer than is usual, with no new list among them. */
export function isListStale(newLists: readonly Date[], lastArrival: Date): boolean {
  return isPauseUnusual(newLists, lastArrival, QUIET_DAYS);
}
