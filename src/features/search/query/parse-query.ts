import { fold } from '#lib/text.ts';
import { analyse, type Token } from '../analysis/analyse.ts';
import { normalise } from '../analysis/normalise.ts';
import { withDigits } from './spoken-numbers.ts';

/** As long as a product's name can be, so that a pasted name finds its product. */
const MOST_CHARACTERS = 500;
export const MOST_TOKENS = 12;
export const MOST_WORDS_IN_A_NAME = 5;

export interface Query {
  /** The whole text, folded. */
  text: string;
  tokens: Token[];
  /** `dois e meio` is 2,5 mm of cable and 2 1/2" of pipe. */
  saysAHalf: boolean;
}

/** `de` is no word to search for, but it is the start of `desempenadeira`. */
function asAStart(text: string): Token[] {
  if (!/^[a-z]{2,6}$/.test(text)) return [];
  const word = { text, written: text, unit: null, isDimension: false, isCut: false };
  return [{ kind: 'word', role: 'thing', ...word }];
}

/** Takes any text at all. */
export function parseQuery(typed: string): Query {
  const kept = typed.trim().slice(0, MOST_CHARACTERS).replaceAll('\0', ' ').toWellFormed();
  const text = fold(kept);
  const tokens = analyse(withDigits(fold(normalise(kept)).replaceAll('_', ' ')));
  return {
    text,
    tokens: tokens.length > 0 ? tokens.slice(0, MOST_TOKENS) : asAStart(text),
    saysAHalf: /\be mei[oa]\b/.test(text),
  };
}
