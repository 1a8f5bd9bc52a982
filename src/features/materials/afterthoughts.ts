import { hasSecondThoughts } from './chat.ts';
import { isTraitWord } from './kinds/word-classes.ts';
import { quantityFirst } from './read-quantity.ts';

/** A longer heading is talk, whose `não` may be about anything. */
const MOST_HEADING_WORDS = 4;

/** `2 ou 3 sacos` and `2 a 3 sacos`. */
const EITHER = /^[\d.,]+ (?:ou|a|at[eé]) \d/i;
/** `2-3 sacos`, where `1-10 sacos` is the first line of a list. */
const RANGE = /^(\d+)[-–](\d+) /;
/** `10 sc cimento x2`, `100 cimento kg`, and a bale of who knows how many sacks. */
const COUNTED_TWICE = [/ \p{L}{3,} x ?\d+$/iu, /\p{L} kg$/iu, /^\S+ fardos? /i];

/** It reads as one quantity, and may well mean another. */
export function hasVagueQuantity(item: string): boolean {
  const [least = 0, most = 0] = RANGE.exec(item)?.slice(1).map(Number) ?? [];
  if (EITHER.test(item) || (least < most && most <= 2 * least)) return true;
  return quantityFirst(item) !== null && COUNTED_TWICE.some((pattern) => pattern.test(item));
}

/** `*12`, `com rosca` or `sem placa` on a line of its own is about the item above. */
export function amendsTheLast(request: string): boolean {
  const isDetail = (word: string): boolean => /^[\d,./x]+$/.test(word) || isTraitWord(word);
  return /^sem /i.test(request) || request.split(' ').every(isDetail);
}

/** What stands under `Já tenho:` or `Devolução` is not being ordered. */
export function disowns(heading: string): boolean {
  return heading.split(' ').length <= MOST_HEADING_WORDS && hasSecondThoughts(heading);
}
