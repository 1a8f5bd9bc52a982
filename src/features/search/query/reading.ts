import type { Token } from '../analysis/analyse.ts';
import { cutLexeme, quoted, sizeLexeme } from '../analysis/lexemes.ts';
import { looseUnits, unitScales } from '../vocabulary/measures.ts';
import { longFormsOf, shortFormsOf, type Phrase } from './thesaurus.ts';

/** What a product earns for a word of the query, by how it has it. */
export const points = {
  exact: 100,
  /** An abbreviation, a synonym, or the same size in another unit. */
  sameThing: 100,
  /** It goes without saying: soldável is PVC. */
  implied: 100,
  /** The number, with no unit. */
  bareNumber: 85,
  sameSound: 80,
  /** The 25 mm that plumbers call 3/4. */
  otherSizeName: 78,
  /** Something that may do instead: an esmalte for a tinta. */
  related: 75,
  truncated: 60,
  typo: 50,
  prefix: 45,
  category: 30,
  described: 5,
} as const;

export type Fit = keyof typeof points;

export function weakerOf(first: Fit, second: Fit): Fit {
  return points[second] <= points[first] ? second : first;
}

/** More that the name must have: anywhere, right after, or nowhere. */
export interface Condition {
  operator: '&' | '<->' | '&!';
  /** Any of these lexemes. */
  lexemes: readonly string[];
  weights?: string;
}

/** Something that a product's document can hold. */
export interface Pattern {
  /** Any of these lexemes will do. */
  lexemes: readonly string[];
  isPrefix?: boolean;
  /** The lexeme must have one of these roles in the name. */
  weights?: string;
  rest?: readonly Condition[];
}

/** One way in which a product can have a word of the query. */
export interface Reading extends Pattern {
  fit: Fit;
}

/** A tsquery, or null for one that no product can match. */
export type Need = string | null;

export function anyOf(needs: readonly Need[]): Need {
  const possible = [...new Set(needs)].filter((need) => need !== null);
  return possible.length > 0 ? `(${possible.join('|')})` : null;
}

export function allOf(needs: readonly Need[], operator: '&' | '<->' = '&'): Need {
  return needs.length === 0 || needs.includes(null) ? null : `(${needs.join(operator)})`;
}

/** With `roles`, the first lexeme must have one of those in the product's name. */
export function queryOf(pattern: Pattern, roles = ''): Need {
  const { lexemes, isPrefix, weights = '', rest = [] } = pattern;
  const flags = (isPrefix ? '*' : '') + (weights || roles);
  const first = anyOf(lexemes.map((lexeme) => quoted(lexeme) + (flags && `:${flags}`)));
  if (first === null || (weights && !(roles || weights).includes(weights))) return null;
  const conditions = rest.map((condition) => {
    const need = queryOf(condition);
    if (need === null) return condition.operator === '&!' ? '' : null;
    return condition.operator + need;
  });
  return conditions.includes(null) ? null : first + conditions.join('');
}

export function anyPattern(patterns: readonly Pattern[], roles = ''): Need {
  return anyOf(patterns.map((pattern) => queryOf(pattern, roles)));
}

const LEAST_CUT_LETTERS = 4;

/** `DESEMP.` and `DESEMPEN.` are a desempenadeira, but `PARAF.` is taken, so no parafusadeira. */
function cutsOf(word: string): string[] {
  const count = Math.max(0, word.length - LEAST_CUT_LETTERS);
  return Array.from({ length: count }, (_, at) => word.slice(0, LEAST_CUT_LETTERS + at))
    .filter((start) => longFormsOf(start).length === 0)
    .map(cutLexeme);
}

/** The ways a catalogue writes this very word. */
export function wordSpellings(word: string): string[] {
  return [word, ...shortFormsOf(word), ...cutsOf(word)];
}

/** 0,9 L is 900 ml. */
export function conversions({ text, unit }: Pick<Token, 'text' | 'unit'>): string[] {
  const scale = unitScales.find((units) => unit !== null && unit in units) ?? {};
  const amount = Number(text) * (scale[unit ?? ''] ?? 0);
  return Object.entries(scale)
    .filter(([other]) => other !== unit)
    .map(([other, size]) => sizeLexeme(String(Number((amount / size).toPrecision(12))), other));
}

/** The ways a catalogue writes this very word or size. */
export function spellingsOf(token: Token): string[] {
  const { kind, text, unit } = token;
  if (kind === 'word') return wordSpellings(text);
  if (!unit) return [text];
  const loose = looseUnits[unit];
  const sizes = (loose ? [unit, loose] : [unit]).map((each) => sizeLexeme(text, each));
  return [...sizes, ...conversions(token)];
}

const isBare = (token: Token | undefined): boolean => token?.kind === 'number' && !token.unit;

/** All the words of a phrase, anywhere in the name; but a bare number beside its word. */
export function patternOf(phrase: Phrase): Pattern {
  const [first, ...others] = phrase;
  return {
    lexemes: first ? spellingsOf(first) : [],
    rest: others.map((token, at) => ({
      operator: isBare(token) || (at === 0 && isBare(first)) ? '<->' : '&',
      lexemes: spellingsOf(token),
    })),
  };
}
