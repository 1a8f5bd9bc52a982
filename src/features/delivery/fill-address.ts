import type { Locality } from './contracts.ts';
import { isSameCity } from './match-zone.ts';

interface Moments {
  /** What the previous look-up put in the form. */
  lastFound: Locality | null;
  /** The form when this look-up began. */
  whenAsked: Locality;
  now: Locality;
}

/**
 * The fields that a look-up changes. It never takes away what a person typed: not with a blank, and
 * not from under their fingers. It does take away a street that only the previous CEP had put there,
 * or that lies in another city.
 */
export function fieldsToFill(
  found: Locality,
  { lastFound, whenAsked, now }: Moments,
): Partial<Locality> {
  const filled: Partial<Locality> = {};
  const hasMoved = whenAsked.city !== '' && whenAsked.state !== '' && !isSameCity(found, whenAsked);
  for (const field of ['street', 'neighborhood', 'city', 'state'] as const) {
    if (now[field] !== whenAsked[field]) continue;
    if (found[field] || hasMoved || now[field] === lastFound?.[field]) filled[field] = found[field];
  }
  return filled;
}
