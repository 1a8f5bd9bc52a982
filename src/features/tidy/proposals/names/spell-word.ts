import { romanNumerals } from '#features/search/vocabulary/grammar.ts';
import { fold } from '#lib/text.ts';
import { initials, minorWords, ownSpellings, shortWords } from '../../vocabulary/casing.ts';
import { foldedSet, wordsIn } from '../../vocabulary/word-lists.ts';
import { makerSpellingOf } from '../brands/known-makers.ts';
import { remembered } from '../remembered.ts';
import { capitalised } from '../words.ts';
import { restoreAccents } from './restore-accents.ts';

const LONGEST_INITIALS = 3;

export const minor = foldedSet(minorWords);
const short = foldedSet(shortWords);
const listedInitials = foldedSet(initials);
const own = new Map(wordsIn(ownSpellings).map((word) => [fold(word), word]));

export function ownSpellingOf(word: string): string | undefined {
  return own.get(word.toLowerCase());
}

function isInitials(plain: string): boolean {
  if (listedInitials.has(plain) || romanNumerals.has(plain) || !/[aeiouy]/.test(plain)) return true;
  return plain.length <= LONGEST_INITIALS && !short.has(plain) && !minor.has(plain);
}

/** A word on its own, with its accents and its capital. */
export const spellWord = remembered((word) => {
  const plain = fold(word);
  const listed = own.get(plain) ?? makerSpellingOf(plain);
  if (listed) return listed;
  const accented = restoreAccents(word.toLowerCase());
  return accented === plain && isInitials(plain) ? word.toUpperCase() : capitalised(accented);
});
