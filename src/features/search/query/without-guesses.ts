import { isRequired } from './needs.ts';
import type { Fit } from './reading.ts';
import type { Term } from './terms.ts';
import type { Understanding } from './understand.ts';

const guesses: ReadonlySet<Fit> = new Set([
  'sameSound',
  'truncated',
  'typo',
  'prefix',
  'described',
]);

function isUnknown(term: Term): boolean {
  return isRequired(term) && term.readings.every(({ fit }) => guesses.has(fit));
}

/**
 * The owner has said what a nickname means, so nothing else is guessed for it: with `fitinha =
 * teflon`, neither finds fita isolante. Only the wordings with the fewest unknown words keep guessing.
 */
export function withoutNeedlessGuesses(wordings: readonly Understanding[]): Understanding[] {
  const unknowns = ({ terms }: Understanding): number => terms.filter(isUnknown).length;
  const fewest = Math.min(...wordings.map(unknowns));
  return wordings.map((wording) => {
    if (unknowns(wording) === fewest) return wording;
    const terms = wording.terms.map((term) => (isUnknown(term) ? { ...term, readings: [] } : term));
    return { ...wording, terms };
  });
}
