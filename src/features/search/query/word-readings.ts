import type { Token } from '../analysis/analyse.ts';
import { categoryLexeme, cutLexeme, describedLexeme } from '../analysis/lexemes.ts';
import { stem } from '../analysis/stem.ts';
import type { Lexicon } from './lexicon.ts';
import { weakerOf, wordSpellings, type Reading } from './reading.ts';
import { longFormsOf } from './thesaurus.ts';
import type { Form } from './word-forms.ts';

const LEAST_PART_LETTERS = 3;
/** No Portuguese word ends like `sext` or `tom`, where many end like `cal` or `lixa`. */
const LOOKS_TRUNCATED = /^(..[^aeioulrsz]|.{3,}[^aeiou])$/;

function startsOf(written: string): string[] {
  const count = Math.max(0, written.length - LEAST_PART_LETTERS);
  return Array.from({ length: count }, (_, at) => written.slice(0, LEAST_PART_LETTERS + at));
}

/** `vedarosca` finds `veda rosca`, even where another name has it joined. */
function splits(written: string): Reading[] {
  return startsOf(written)
    .filter((start) => written.length - start.length >= LEAST_PART_LETTERS)
    .map((start) => ({
      fit: 'sameThing',
      lexemes: [start],
      rest: [{ operator: '<->', lexemes: [stem(written.slice(start.length))] }],
    }));
}

function truncations(written: string): string[] {
  return startsOf(written)
    .filter((start) => longFormsOf(start).length === 0)
    .map((start) => (LOOKS_TRUNCATED.test(start) ? start : cutLexeme(start)));
}

interface Setting {
  lexicon: Lexicon;
  /** The last word may be only half typed. */
  isLast: boolean;
}

export function wordReadings(
  { text, written }: Token,
  forms: readonly Form[],
  { lexicon, isLast }: Setting,
): Reading[] {
  const isLongEnough = written.length >= LEAST_PART_LETTERS - Number(isLast);
  return [
    { fit: 'exact', lexemes: [text] },
    ...forms.map(({ word, fit }) => ({
      fit: weakerOf(fit, 'sameThing'),
      lexemes: wordSpellings(word).filter((spelling) => spelling !== text),
    })),
    ...splits(written),
    { fit: 'truncated', lexemes: truncations(written) },
    { fit: 'prefix', lexemes: isLongEnough ? [written] : [], isPrefix: true },
    { fit: 'category', lexemes: (lexicon.categories.get(text) ?? []).map(categoryLexeme) },
    { fit: 'described', lexemes: text.length > 2 ? [describedLexeme(text)] : [] },
  ];
}
