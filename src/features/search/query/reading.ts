import type { Token } from '../analysis/analyse.ts';
import { quoted, sizeLexeme } from '../analysis/lexemes.ts';
import { looseUnits } from '../vocabulary/measures.ts';
import { shortFormsOf, type Phrase } from './thesaurus.ts';

/** What a product earns for a word of the query, by how it has it. */
export const points = {
  exact: 100,
  sameThing: 95,
  synonym: 85,
  sameSound: 80,
  otherSizeName: 65,
  truncated: 60,
  typo: 50,
  prefix: 45,
  category: 30,
} as const;

/** One way in which a product can have a word of the query. */
export interface Reading {
  points: number;
  /** Any of these lexemes will do. */
  lexemes: readonly string[];
  isPrefix?: boolean;
  /** The rest of a tsquery, operator first, that must hold too. */
  rest?: string;
}

export function anyOf(queries: readonly string[]): string {
  return `(${[...new Set(queries)].join('|')})`;
}

/** As a tsquery. With `weights`, the lexeme must have one of those roles in the product's name. */
export function queryOf(reading: Omit<Reading, 'points'>, weights = ''): string {
  const flags = (reading.isPrefix ? '*' : '') + weights;
  const lexemes = reading.lexemes.map((lexeme) => quoted(lexeme) + (flags && `:${flags}`));
  return anyOf(lexemes) + (reading.rest ?? '');
}

/** The ways a catalogue writes this very word or size. */
export function spellingsOf({ kind, text, unit }: Token): string[] {
  if (kind === 'word') return [text, ...shortFormsOf(text)];
  if (!unit) return [text];
  const loose = looseUnits[unit];
  return (loose ? [unit, loose] : [unit]).map((each) => sizeLexeme(text, each));
}

/** All the words of a phrase, anywhere in the name; but a number right after its word. */
export function phraseReading(phrase: Phrase, earned: number): Reading {
  const [lexemes = [], ...others] = phrase.map(spellingsOf);
  const rest = others.map((spellings, index) => {
    const operator = phrase[index + 1]?.kind === 'number' ? '<->' : '&';
    return operator + queryOf({ lexemes: spellings });
  });
  return { points: earned, lexemes, rest: rest.join('') };
}
