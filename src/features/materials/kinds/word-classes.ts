import { analyse, type Token } from '#features/search/analysis/analyse.ts';
import { longFormsOf } from '#features/search/query/thesaurus.ts';
import { shades } from '#features/search/vocabulary/colours.ts';
import { onFirstUse } from '#lib/on-first-use.ts';
import { idleWords, minorWords, specialWords, tellingWords } from './any-goods.ts';
import { thingRules } from './by-thing.ts';

type Words = ReadonlySet<string>;

/** What counts for what among goods of one kind. */
export interface Kind {
  heads: Words;
  usual: Words;
  minor: Words;
  telling: Words;
  special: Words;
  needs: Words;
  isByColour: boolean;
}

/** No Portuguese word ends like `galv` or `sext`. */
const LOOKS_TRUNCATED = /^.{3,}[^aeiou]$/;

export const spellingOf = ({ text, unit, isDimension }: Token): string =>
  (isDimension ? 'x' : '') + text + (unit ?? '');

/** One at a time, so that no word is read as the unit of the number before it. */
const wordsOf = (list = ''): Words =>
  new Set(list.split(/\s+/).flatMap((word) => analyse(word).map(spellingOf)));

export const anyGoods = onFirstUse(() => ({
  special: wordsOf(specialWords),
  telling: wordsOf(tellingWords),
  minor: wordsOf(minorWords),
  idle: wordsOf(idleWords),
  colours: wordsOf(shades.flatMap((s) => (s.isOnlyOfPaint ? [] : s.spellings[0])).join(' ')),
  paintColours: wordsOf(shades.flatMap(({ spellings }) => spellings).join(' ')),
}));

const kinds = onFirstUse(() =>
  thingRules.map((rule) => ({
    things: wordsOf(rule.things),
    heads: wordsOf(rule.heads),
    usual: wordsOf(rule.usual).union(wordsOf(rule.heads)),
    minor: wordsOf(rule.minor),
    telling: wordsOf(rule.telling),
    special: wordsOf(rule.special),
    needs: wordsOf(rule.needs),
    isByColour: rule.isByColour ?? false,
  })),
);

/** It is one of the words, in full or cut short. */
export function isAmong(token: Token, words: Words): boolean {
  if (token.kind === 'number') return words.has(token.text + (token.unit ?? ''));
  if (words.has(token.text) || longFormsOf(token.text).some((long) => words.has(long))) return true;
  const isCut = LOOKS_TRUNCATED.test(token.text) || (token.isCut && token.text.length > 2);
  return isCut && words.values().some((word) => word.startsWith(token.text));
}

export function isAThing(token: Token): boolean {
  return kinds().some(({ things }) => things.has(token.text));
}

/** The rules of the first of these things that has any. */
export function kindOf(things: readonly (Token | undefined)[]): Kind {
  const rules =
    things
      .map((thing) => kinds().filter((kind) => thing && isAmong(thing, kind.things)))
      .find((found) => found.length > 0) ?? [];
  const all = (part: Exclude<keyof Kind, 'isByColour'>): Words =>
    new Set(rules.flatMap((rule) => [...rule[part]]));
  return {
    heads: all('heads'),
    usual: all('usual'),
    minor: all('minor'),
    telling: all('telling'),
    special: all('special'),
    needs: all('needs'),
    isByColour: rules.some(({ isByColour }) => isByColour),
  };
}

const COUNTED_PARTS = /^(?:furo|litro|metro|polo|grau|tecla|modulo|degrau|boca|onda|via|saida)$/;
const NAMES_GOODS_TOO =
  /^(?:ferro|piso|tanque|pia|valvula|ceramica|espuma|madeira|vidro|acabamento)$/;

/** It says more of a thing, and is none itself. */
export function isTraitWord(word: string): boolean {
  const text = analyse(word)[0]?.text ?? '';
  const { telling, minor, colours } = anyGoods();
  const isListed = [telling, minor, colours].some((words) => words.has(text));
  return COUNTED_PARTS.test(text) || (isListed && !NAMES_GOODS_TOO.test(text));
}
