import { fold } from '#lib/text.ts';
import { analyse, type Token } from './analysis/analyse.ts';
import {
  bareCodeLexeme,
  categoryLexeme,
  codeLexeme,
  quoted,
  sizeLexeme,
  weights,
} from './analysis/lexemes.ts';

/**
 * Raise it whenever a product would get another document or a word another sound: after a change
 * to this file, analysis/, or the grammar and measures of vocabulary/. Products stored under
 * another number are analysed again when the database is opened.
 */
export const ANALYSER_VERSION = 1;

interface Named {
  name: string;
  displayName: string | null;
  reference: string;
  brand: string | null;
  barcode: string | null;
}

export interface Searchable extends Named {
  categoryId: string | null;
  subcategoryId: string | null;
}

export interface SearchDocument {
  /** A tsvector literal. */
  terms: string;
  /** What a misspelt query can be corrected to. */
  words: string[];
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

function lexemesOf(token: Token, index: number, tokens: readonly Token[]): string[] {
  if (token.kind === 'word') return [token.text];
  const shared = token.unit || token.text.includes('/') ? null : sharedUnit(tokens, index);
  const sizes = shared ? [null, shared] : [token.unit];
  return [token.text, ...sizes.map((unit) => sizeLexeme(token.text, unit))];
}

export function searchDocumentOf(product: Searchable): SearchDocument {
  const { name, displayName, brand, reference, barcode, categoryId, subcategoryId } = product;
  const tokens = analyse(displayName ?? name);
  const shown = new Set(tokens.map(({ text }) => text));
  if (displayName) tokens.push(...analyse(name).filter(({ text }) => !shown.has(text)));
  const inName = new Set(tokens.map(({ text }) => text));
  for (const token of brand ? analyse(brand) : []) {
    if (!inName.has(token.text)) tokens.push({ ...token, role: 'trait' });
  }

  const positioned = tokens.flatMap((token, index) =>
    lexemesOf(token, index, tokens).map(
      (lexeme) => `${quoted(lexeme)}:${index + 1}${weights[token.role]}`,
    ),
  );
  const labels = [
    codeLexeme(reference),
    barcode && codeLexeme(barcode),
    /[^a-z0-9]/i.test(reference) && bareCodeLexeme(reference),
    categoryId && categoryLexeme(categoryId),
    subcategoryId && categoryLexeme(subcategoryId),
  ];
  return {
    terms: [...positioned, ...labels.flatMap((label) => (label ? `${quoted(label)}:1D` : []))].join(
      ' ',
    ),
    words: tokens.filter(({ kind }) => kind === 'word').map(({ text }) => text),
  };
}
