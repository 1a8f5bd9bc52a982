import { adjectives, invariableWords } from '../vocabulary/grammar.ts';

/** The first that fits is applied. */
const plurals: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)[oa]es$/, 'ao'],
  [/(?<=..)([aeo])is$/, '$1l'],
  [/(?<=[aeiou][rz])es$/, ''],
  [/(?<=..)ns$/, 'm'],
  [/(?<=.[aeiou]|..[dgpt])s$/, ''],
];

const FEMININE = /(?<=...)(?:ad|id|ic|iv|os)a$/;

/** One form for singular and plural, and for both genders of an adjective. Takes a folded word. */
export function stem(word: string): string {
  const singular = word.endsWith('s') && !invariableWords.has(word) ? singularOf(word) : word;
  if (!singular.endsWith('a')) return singular;
  if (singular.endsWith('dora')) return singular.slice(0, -1);
  const masculine = `${singular.slice(0, -1)}o`;
  return adjectives.has(masculine) || FEMININE.test(singular) ? masculine : singular;
}

/** The words that have this stem, in the singular: `zincado` is also the stem of `zincada`. */
export function gendersOf(word: string): string[] {
  const feminine = word.endsWith('o') ? `${word.slice(0, -1)}a` : `${word}a`;
  return stem(feminine) === word ? [word, feminine] : [word];
}

function singularOf(word: string): string {
  const rule = plurals.find(([ending]) => ending.test(word));
  return rule ? word.replace(...rule) : word;
}

/** `caixinha` is `caixa` and `bloquinho` is `bloco`. Null for a word that is no diminutive. */
export function withoutDiminutive(word: string): string | null {
  const plain = word
    .replace(/(?<=...)zinh[oa]$/, '')
    .replace(/quinh([oa])$/, 'c$1')
    .replace(/(?<=...)inh([oa])$/, '$1');
  return plain === word ? null : plain;
}
