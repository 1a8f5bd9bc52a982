import {
  asideWords,
  bundleWords,
  classWords,
  romanNumerals,
  stopWords,
} from '../vocabulary/grammar.ts';
import { NOT_A_RANGE, unitSpellings } from '../vocabulary/measures.ts';
import { FRACTION, normalise } from './normalise.ts';
import { stem } from './stem.ts';

/** In `Braço curto para chuveiro sem cano`: thing, trait, aside, and what is absent. */
export type Role = 'thing' | 'trait' | 'aside' | 'absent';

export interface Token {
  kind: 'word' | 'number';
  /** A word's stem, or a number as `25`, `2.5`, `3/4` or `1_1/2`. */
  text: string;
  /** As it was written, folded. */
  written: string;
  unit: string | null;
  role: Role;
  /** It follows the x of `17 x 27`. */
  isDimension: boolean;
  /** A word that a full stop follows: `DESEMP.` */
  isCut: boolean;
}

const MOST_LETTERS = 40;
const WORDS_IN_AN_ASIDE = 2;
/** `Bloco cerâmico / tijolo`: this early in a name, a slash, a bracket or `ou` gives it a second one. */
const WORDS_BEFORE_ANOTHER_NAME = 2;

const units = new Map(
  Object.entries(unitSpellings).flatMap(([unit, spellings]) =>
    [unit, ...spellings.split(' ').filter(Boolean)].map((spelling) => [spelling, unit] as const),
  ),
);

const THOUSANDS = String.raw`[1-9]\d{0,2}(?:\.\d{3})+(?!\d)`;
const NUMBER = String.raw`(?:\d_)?${FRACTION}|${THOUSANDS}(?:,\d+)?|\d+(?:[.,]\d+)?`;
const UNIT = [...units.keys()].sort((first, second) => second.length - first.length).join('|');
const PIECE = new RegExp(
  String.raw`(${NUMBER})(?:${NOT_A_RANGE} ?(${UNIT})(?:(?<=")|(?![a-z])))?|([a-z]+)(?=(\.)?)|[,;(/)]`,
  'g',
);
const STARTS_WITH_THOUSANDS = new RegExp(`^${THOUSANDS}`);

function plainNumber(written: string): string {
  if (written.includes('/')) return written;
  const digits = STARTS_WITH_THOUSANDS.test(written) ? written.replaceAll('.', '') : written;
  const [whole = '', decimals = ''] = digits.slice(0, MOST_LETTERS).split(/[.,]/);
  const significant = decimals.replace(/0+$/, '');
  return whole.replace(/^0+(?=\d)/, '') + (significant && `.${significant}`);
}

/** The one reader of product names, queries and vocabulary. */
export function analyse(text: string): Token[] {
  // Most products have no description and no second name.
  if (text === '') return [];
  const tokens: Token[] = [];
  /** The roles that the next words take, before they go back to being traits. */
  let coming: Role[] = ['thing'];
  let previous = '';

  for (const [piece, digits, unit, word, stop] of normalise(text).matchAll(PIECE)) {
    const number = digits ?? (classWords.has(previous) ? romanNumerals.get(piece) : undefined);
    if (number !== undefined) {
      tokens.push({
        kind: 'number',
        text: plainNumber(number),
        written: number,
        // A fraction is in inches whether it says so or not.
        unit: number.includes('/') ? null : (units.get(unit ?? '') ?? null),
        role: 'trait',
        isDimension: previous === 'x',
        isCut: false,
      });
    } else if (word === undefined || word === 'ou') {
      const isAnotherName = !',;)'.includes(piece) && tokens.length <= WORDS_BEFORE_ANOTHER_NAME;
      if (isAnotherName && tokens.every(namesTheProduct)) coming = ['thing'];
      else if (coming[0] !== 'thing') coming = [];
    } else if (asideWords.has(word)) {
      coming = Array.from({ length: WORDS_IN_AN_ASIDE }, () => 'aside');
    } else if (!stopWords.has(word)) {
      const written = word.slice(0, MOST_LETTERS);
      const role = coming.shift() ?? 'trait';
      tokens.push({
        kind: 'word',
        text: stem(written),
        written,
        unit: null,
        role,
        isDimension: false,
        isCut: stop !== undefined,
      });
      if (word === 'sem') coming = ['absent'];
      else if (role === 'thing' && bundleWords.has(word)) coming = ['thing'];
    }
    previous = piece;
  }
  return tokens;
}

function namesTheProduct({ kind, role }: Token): boolean {
  return kind === 'word' && (role === 'thing' || role === 'trait');
}
