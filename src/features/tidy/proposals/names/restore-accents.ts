import { fold } from '#lib/text.ts';
import {
  accentedAdjectives,
  accentedWords,
  misspellings,
  unaccentedWords,
} from '../../vocabulary/accents.ts';
import { entriesIn, foldedSet, wordsIn } from '../../vocabulary/word-lists.ts';

const singulars = [
  ...wordsIn(accentedWords),
  ...wordsIn(accentedAdjectives).flatMap((word) => [word, word.replace(/o$/, 'a')]),
];
const plurals = singulars.filter((word) => word.length > 2).map((word) => `${word}s`);
const spellings = new Map([
  ...[...plurals, ...singulars].map((word) => [fold(word), word] as const),
  ...entriesIn(misspellings).map(([wrong = '', right = '']) => [fold(wrong), right] as const),
]);
const unaccented = foldedSet(unaccentedWords);

const endings: readonly (readonly [RegExp, string])[] = [
  [/(?<=.)cao$/, 'ção'],
  [/(?<=.)coes$/, 'ções'],
  [/(?<=.)ao(s?)$/, 'ão$1'],
  [/(?<=..)oes$/, 'ões'],
  [/(?<=..)ave(l|is)$/, 'áve$1'],
  [/ive(l|is)$/, 'íve$1'],
  [/uve(l|is)$/, 'úve$1'],
  [/encia(s?)$/, 'ência$1'],
  [/(?<!mel)ancia(s?)$/, 'ância$1'],
  [/(?<=..)ario(s?)$/, 'ário$1'],
  [/(?<=.[st])ori([oa]s?)$/, 'óri$1'],
];

/** `acrílico`, `cerâmica`, `hidrômetro`: the vowel before these endings is always stressed. */
const STRESSED_BEFORE_ENDING =
  /(?<=.)[aeiou](?=[^aeiou]+ic[oa]s?$|metros?$)|^[aeiou](?=[^aeiou]+ic[oa]s?$)/;
const ACUTE = '\u0301';
const CIRCUMFLEX = '\u0302';

function stress(vowel: string, at: number, word: string): string {
  const isNasal = /^[aeo][mn]/.test(word.slice(at));
  return (vowel + (isNasal ? CIRCUMFLEX : ACUTE)).normalize('NFC');
}

/** Takes a word in lower case. Accents that it already has are trusted unless the word is listed. */
export function restoreAccents(word: string): string {
  const plain = fold(word);
  const listed = spellings.get(plain);
  if (listed) return listed;
  if (unaccented.has(plain.replace(/s$/, ''))) return word;

  const ending = endings.find(([pattern]) => pattern.test(plain));
  const isBare = !/[áàâéêíóôú]/.test(word);
  if (ending && isBare)
    return plain.length === word.length ? withEnding(word, plain.replace(...ending)) : word;
  return plain === word ? word.replace(STRESSED_BEFORE_ENDING, stress) : word;
}

/** `AÇAO` has half of its accents: each letter is taken from whichever spelling has one. */
function withEnding(word: string, mended: string): string {
  return word.replace(/[a-z]/g, (letter, at: number) => mended[at] ?? letter);
}
