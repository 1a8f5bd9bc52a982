import { mayBeBy3M } from '../brands/find-maker.ts';
import { folded } from '../words.ts';
import { spellNumber, symbolOf } from './spell-number.ts';
import { minor, spellWord } from './spell-word.ts';

/** Where in a name a word or number stands. */
export interface Place {
  /** A little of the text on either side. */
  left: string;
  right: string;
  /** The name's earlier words, opened and folded. */
  before: readonly string[];
}

/** `Tipo A`, `E = 6 mm` and `(L x A x C)` name something by a letter. */
function isLetter(word: string, { left, right }: Place): boolean {
  if (/^ ?=/.test(right) || (word.length === 1 && /^-\p{L}/u.test(right))) return true;
  // In `DN 50 / DE 60`, the outer diameter.
  if (/^de$/i.test(word) && /\bdn \d[^,]*\/ ?$/i.test(left)) return true;
  if (word.length > 1) return false;
  if (/\b(tipo|sistema|classe|comp\.?|componente|parte) $/i.test(left)) return true;
  if (/x/i.test(word) && /\bem $/i.test(left)) return true;
  if (/x/i.test(word) || (/^ \d/.test(right) && /\d\S*( \p{L}{1,2})? +$/u.test(left))) return false;
  const isBase = /\bbase $/i.test(left) && !/^ [aá]gua/i.test(right);
  return (
    isBase || !/^ +[\p{L}\d]/u.test(right) || /^ x\b/i.test(right) || /(\bx |[/.-])$/i.test(left)
  );
}

export function spellWordInPlace(word: string, place: Place): string {
  if (word === 'nº') return word;
  if (minor.has(folded(word)) && place.before.length > 0) {
    return isLetter(word, place) ? word.toUpperCase() : spellWord(word).toLowerCase();
  }
  if (
    /^(h|m|min|s)$/i.test(word) &&
    /(\d *(?:[lgt]|k[gn])|\d ?[cm]?m[23]?|\bbtus?)\/$/i.test(place.left)
  )
    return word.toLowerCase();
  // `PA-1` is a class, not a shovel.
  if (word.length <= 2 && /^-\d/.test(place.right)) return word.toUpperCase();
  const followsAmount = /(\d *|\bkg\/)$/i.test(place.left) && !/^ ?=/.test(place.right);
  return (followsAmount && symbolOf(word)) || spellWord(word);
}

export function spellNumberInPlace(written: string, { left, right, before }: Place): string {
  const isDimension = /x *$/i.test(left) || /^ *x\b/i.test(right);
  if (written === '3M' && !isDimension && mayBeBy3M(before[0] ?? '3m')) return written;
  if (/^\d+x$/i.test(written) && !/^ *\d/.test(right)) return written.toLowerCase();
  // `M2` is an area after a number and a thread anywhere else.
  return (/(\d +|\bkg\/)$/i.test(left) && symbolOf(written)) || spellNumber(written);
}

/** With its accents, in the case in which somebody typed it. */
export function spellAsTyped(word: string): string {
  const spelt = spellWord(word);
  const gainsAccents = folded(spelt) !== spelt.toLowerCase();
  if (!gainsAccents || word.length <= 2 || word === word.toUpperCase()) return word;
  return word === word.toLowerCase() ? spelt.toLowerCase() : spelt;
}
