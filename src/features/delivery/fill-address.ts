import type { Place } from './contracts.ts';

interface Moments {
  /** What the previous look-up put in the form. */
  lastFound: Place | null;
  /** The form when this look-up began. */
  whenAsked: Place;
  now: Place;
}

/**
 * The fields that a look-up changes. It never takes away what a person typed: not with a blank, and
 * not from under their fingers. It does take away a street that only the previous CEP had put there.
 */
export function fieldsToFill(found: Place, { lastFound, whenAsked, now }: Moments): Partial<Place> {
  const filled: Partial<Place> = {};
  for (const field of ['street', 'neighborhood', 'city', 'state'] as const) {
    if (now[field] !== whenAsked[field]) continue;
    if (found[field] || now[field] === lastFound?.[field]) filled[field] = found[field];
  }
  return filled;
}
