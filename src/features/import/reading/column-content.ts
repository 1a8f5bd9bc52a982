import { isNumber, parseNumber } from './numbers.ts';
import type { DecimalMark } from './price-list.ts';
import { shareOf, type Cell } from './sheet.ts';

export type Content = 'photo' | 'barcode' | 'ncm' | 'unit' | 'amount' | 'integer' | 'code' | 'text';

const SAMPLE_SIZE = 500;

const matches = (pattern: RegExp) => (cell: Cell) => pattern.test(String(cell));
const isInteger = matches(/^-?\d+$/);

/** The first that fits most of a column's cells says what it holds. */
const CONTENTS: readonly [Content, (cell: Cell) => boolean][] = [
  ['photo', matches(/^https?:\/\/|\.(?:jpe?g|png|webp)$/i)],
  ['barcode', matches(/^\d{12,14}$/)],
  ['ncm', matches(/^\d{4}\.\d\d\.\d\d$/)],
  [
    'unit',
    matches(/^(?:un|und|unid|p[cç]|kg|m[23²³]?|mt|l|lt|sc|cx|rl|pct?|par|jg|cj|gl|br|mil)\.?$/i),
  ],
  ['integer', isInteger],
  ['amount', isNumber],
  ['code', matches(/^(?=\S*[\d_-])\S+$/)],
];

/** What a column holds, judged without its header. */
export function contentOf(cells: readonly Cell[]): Content {
  const sample = cells.slice(0, SAMPLE_SIZE);
  const content = CONTENTS.find(([, fits]) => shareOf(sample, fits) >= 0.7)?.[0] ?? 'text';
  // A spreadsheet drops the decimals of a round price, so one price with centavos is enough.
  const hasDecimals = sample.some((cell) => isNumber(cell) && !isInteger(cell));
  return content === 'integer' && hasDecimals ? 'amount' : content;
}

/** True of references and names, which may repeat a little, and false of categories. */
export function isMostlyDistinct(cells: readonly Cell[]): boolean {
  const sample = cells.slice(0, SAMPLE_SIZE);
  return new Set(sample).size > sample.length * 0.6;
}

/** `01` and `2.10` under `Grupo`: an ERP's numbers for its groups, which tell a shopper nothing. */
export function holdsOnlyCodes(cells: readonly Cell[]): boolean {
  return shareOf(cells.slice(0, SAMPLE_SIZE), matches(/^[A-Z]?\d[\d.,-]*$/)) > 0.9;
}

/** Of the numbers above zero, so that neither one wild cell nor many unpriced rows sway it. */
export function medianValue(cells: readonly Cell[], mark: DecimalMark = ','): number {
  const values = cells.slice(0, SAMPLE_SIZE).flatMap((cell) => parseNumber(cell, mark) || []);
  return values.sort((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}
