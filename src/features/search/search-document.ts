import { fold } from '#lib/text.ts';
import { analyse, type Token } from './analysis/analyse.ts';
import {
  bareCodeLexeme,
  categoryLexeme,
  codeLexeme,
  cutLexeme,
  describedLexeme,
  quoted,
  sizeLexeme,
  unitLexeme,
  weights,
} from './analysis/lexemes.ts';
import { brands } from './vocabulary/brands.ts';
import { leadingWords } from './vocabulary/grammar.ts';
import { breakerRatings } from './vocabulary/measures.ts';

/**
 * Raise it whenever a product would get another document or a word another sound: after a change
 * to this file, analysis/, or the brands, grammar and measures of vocabulary/. Products stored under
 * another number are analysed again when the database is opened.
 */
export const ANALYSER_VERSION = 3;

/** A description's start says what the product is for. More would slow every search. */
const MOST_DESCRIPTION_CHARACTERS = 600;

interface Named {
  name: string;
  displayName: string | null;
  reference: string;
  brand: string | null;
  barcode: string | null;
}

export interface Searchable extends Named {
  description: string | null;
  categoryId: string | null;
  subcategoryId: string | null;
}

export interface SearchDocument {
  /** A tsvector literal. */
  terms: string;
  /** What a misspelt query can be corrected to. */
  words: string[];
  /** How much the name says besides the thing. */
  nameLength: number;
}

/** What the plain substring rule looks in. */
export function searchTextOf({ name, displayName, reference, brand, barcode }: Named): string {
  return fold([name, displayName, reference, brand, barcode].join(' '));
}

/** In `9 x 19 x 39 cm` the last unit may serve them all. */
function sharedUnit(tokens: readonly Token[], index: number): string | null {
  const next = tokens[index + 1];
  return next?.isDimension ? (next.unit ?? sharedUnit(tokens, index + 1)) : null;
}

/** A breaker `de 10 até 50 A` is also one of 20. */
function ratingsUpTo({ text, unit }: Token, before: readonly Token[]): string[] {
  const [from] = before.filter((token) => token.text !== 'ate').slice(-1);
  if (unit !== 'a' || from?.kind !== 'number' || (from.unit ?? 'a') !== 'a') return [];
  if (before[0]?.text !== 'disjuntor' || !breakerRatings.includes(Number(from.text))) return [];
  return breakerRatings
    .filter((rating) => rating >= Number(from.text) && rating < Number(text))
    .flatMap((rating) => [`${rating}`, sizeLexeme(`${rating}`, unit)]);
}

function lexemesOf(token: Token, index: number, tokens: readonly Token[]): string[] {
  if (token.kind === 'word') return wordsOf(token);
  const shared = token.unit || token.text.includes('/') ? null : sharedUnit(tokens, index);
  const sizes = shared ? [null, shared] : [token.unit];
  const inRange = token.isDimension ? [] : ratingsUpTo(token, tokens.slice(0, index));
  return [token.text, ...sizes.map((unit) => sizeLexeme(token.text, unit)), ...inRange];
}

function wordsOf({ kind, text, written, isCut }: Token): string[] {
  if (kind !== 'word') return [];
  return isCut ? [text, cutLexeme(written)] : [text];
}

/** In `Tigre Joelho`, `Mini Esmerilhadeira` and `AD500 Aditivo`, the thing comes second. */
function readName(name: string, brand: readonly Token[]): Token[] {
  const tokens = analyse(name);
  const isLead = ({ kind, text }: Token): boolean =>
    kind === 'number' ||
    leadingWords.has(text) ||
    brands.has(text) ||
    brand.some((word) => word.text === text);
  const start = Number(/^[a-z]{1,2}\d{2,} /i.test(name));
  const thing = tokens.slice(start).find((token) => !isLead(token));
  if (thing?.role === 'trait') thing.role = 'thing';
  return tokens;
}

/** The 25 of `32 x 25` is less the product's size than the 32, so it weighs as an aside. */
function positioned(tokens: readonly Token[], offset: number): string[] {
  return tokens.flatMap((token, index) => {
    const place = `${offset + index + 1}${weights[token.isDimension ? 'aside' : token.role]}`;
    return lexemesOf(token, index, tokens).map((lexeme) => `${quoted(lexeme)}:${place}`);
  });
}

function labelsOf(product: Searchable, tokens: readonly Token[]): string[] {
  const { reference, barcode, categoryId, subcategoryId, description } = product;
  const inName = new Set(tokens.map(({ text }) => text));
  const described = analyse(description?.slice(0, MOST_DESCRIPTION_CHARACTERS) ?? '');
  return [
    codeLexeme(reference),
    barcode && codeLexeme(barcode),
    /[^a-z0-9]/i.test(reference) && bareCodeLexeme(reference),
    categoryId && categoryLexeme(categoryId),
    subcategoryId && categoryLexeme(subcategoryId),
    ...tokens.map(
      ({ kind, text, unit }) => kind === 'number' && unitLexeme(text.includes('/') ? 'pol' : unit),
    ),
    ...described.map(
      ({ kind, text, role }) =>
        kind === 'word' && role !== 'absent' && !inName.has(text) && describedLexeme(text),
    ),
  ].flatMap((label) => label || []);
}

/** A remark in brackets does not count, and a kind does: `Rodo 40cm` is plainer than `Rodo Pia`. */
function lengthOf(name: string, whole: readonly Token[]): number {
  const withoutRemarks = name.replace(/\[.*?\]|\(.*?\)/g, ' ');
  const tokens = withoutRemarks === name ? whole : analyse(withoutRemarks);
  return tokens.length + (tokens[1]?.kind === 'word' ? 2 : 0);
}

/** Both names are kept whole, so that tidying a product takes nothing from how it is found. */
export function searchDocumentOf(product: Searchable): SearchDocument {
  const brand = analyse(product.brand ?? '');
  const name = readName(product.name, brand);
  const shown = readName(product.displayName ?? '', brand);
  const inNames = new Set([...name, ...shown].map(({ text }) => text));
  const ofBrand = brand
    .filter(({ text }) => !inNames.has(text))
    .map((token): Token => ({ ...token, role: 'trait' }));
  const tokens = [...name, ...ofBrand, ...shown];

  return {
    terms: [
      ...positioned([...name, ...ofBrand], 0),
      // A place is skipped, so that the end of one name is no neighbour of the other's start.
      ...positioned(shown, name.length + ofBrand.length + 1),
      ...[...new Set(labelsOf(product, tokens))].map((label) => `${quoted(label)}:1D`),
    ].join(' '),
    words: tokens.flatMap(wordsOf),
    nameLength: lengthOf(product.name, name),
  };
}
