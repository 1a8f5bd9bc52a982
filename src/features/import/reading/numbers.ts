import type { DecimalMark } from './price-list.ts';
import type { Cell } from './sheet.ts';

/** The value of a cell under each decimal mark that makes sense of it. */
type Readings = Partial<Record<DecimalMark, number>>;

/** Thousands come in groups of exactly three, after a first group that starts with no zero. */
const NOTATIONS = [
  {
    mark: ',',
    pattern: /^(?:\d*|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,\d+)?(?:e[-+]\d+)?$/i,
    thousands: /[. ]/g,
  },
  {
    mark: '.',
    pattern: /^(?:\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.\d+)?(?:e[-+]\d+)?$/i,
    thousands: /[, ]/g,
  },
] as const;

const CURRENCY_OR_UNIT = /R?\$|BRL|(?:reais|un|und|unid|p[cç]s?|kg|m[23]?|mts?|l|lts?|sc|cx)\.?$/gi;
const NEGATIVE = /^[-−] ?(.+)$|^(.+)-$|^\((.+)\)$/;

function readingsOf(cell: Cell): Readings {
  if (typeof cell === 'number') return { ',': cell, '.': cell };
  if (cell.length > 40) return {};
  const text = cell.normalize('NFKC').replace(CURRENCY_OR_UNIT, '').trim();
  const negative = NEGATIVE.exec(text)?.slice(1).join('').trim();
  const digits = negative ?? text.replace(/^\+/, '');
  const readings: Readings = {};
  if (!/^[.,]?\d/.test(digits)) return readings;
  for (const { mark, pattern, thousands } of NOTATIONS) {
    if (!pattern.test(digits)) continue;
    const value = Number(digits.replace(thousands, '').replace(',', '.'));
    readings[mark] = negative && value !== 0 ? -value : value;
  }
  return readings;
}

export function isNumber(cell: Cell): boolean {
  return Object.keys(readingsOf(cell)).length > 0;
}

/** `1.890` is one value with a decimal point and another with a decimal comma. */
export function isAmbiguous(cell: Cell): boolean {
  const { ',': withComma, '.': withPoint } = readingsOf(cell);
  return withComma !== undefined && withPoint !== undefined && withComma !== withPoint;
}

/** `1.365.000` is a million, or what a spreadsheet made of 1365.000: alone, it proves nothing. */
const ONLY_THOUSANDS = /(?<![\d.,])\d{1,3}([.,])\d{3}(?:\1\d{3})+(?![\d.,])/;

/** True of `1.365.000` in a column whose decimal mark is the point. */
export function repeatsMark(cell: Cell, mark: DecimalMark | undefined): boolean {
  return mark !== undefined && ONLY_THOUSANDS.exec(String(cell).slice(0, 40))?.[1] === mark;
}

/** How many of these cells prove each decimal mark: `0,69` and `1.234,56` can only have a comma. */
export function countProofs(cells: readonly Cell[]): Record<DecimalMark, number> {
  const proofs = { ',': 0, '.': 0 };
  for (const cell of cells) {
    const { ',': withComma, '.': withPoint } = readingsOf(cell);
    if ((withComma === undefined) === (withPoint === undefined)) continue;
    if (!ONLY_THOUSANDS.test(String(cell))) proofs[withComma === undefined ? '.' : ',']++;
  }
  return proofs;
}

/** `mark` settles only an ambiguous cell. Undefined for what is no number, or stays ambiguous. */
export function parseNumber(cell: Cell, mark: DecimalMark | undefined): number | undefined {
  const readings = readingsOf(cell);
  const { ',': withComma = readings['.'], '.': withPoint = withComma } = readings;
  if (withComma === withPoint) return withComma;
  return mark && readings[mark];
}

/** Whole hundredths or thousandths, half up, free of the float's error (1.005 is 101 hundredths). */
export function scale(value: number, factor: 100 | 1000): { units: number; isExact: boolean } {
  const scaled = Number((value * factor).toPrecision(15));
  return { units: Math.round(scaled), isExact: Number.isInteger(scaled) };
}
