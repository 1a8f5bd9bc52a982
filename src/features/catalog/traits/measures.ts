import { NOT_A_RANGE, unitSpellings } from '#features/search/vocabulary/measures.ts';

/** How a unit is shown, where that is not how search spells it. */
const symbols: Readonly<Record<string, string>> = {
  mm2: 'mm²',
  m2: 'm²',
  m3: 'm³',
  pol: '"',
  l: 'L',
  a: 'A',
  v: 'V',
  w: 'W',
  kw: 'kW',
  graus: '°',
};

const symbolBySpelling = new Map([
  ...Object.entries(unitSpellings).flatMap(([unit, spellings]) => {
    const symbol = symbols[unit] ?? unit;
    const all = [unit, symbol.toLowerCase(), ...spellings.split(' ').filter(Boolean)];
    return all.map((spelling) => [spelling, symbol] as const);
  }),
  ['º', '°'],
]);

const UNIT = [...symbolBySpelling.keys()].sort((a, b) => b.length - a.length).join('|');
const NUMBER = String.raw`(?:[1-9][ .-])?\d{1,2}/(?:2|4|8|16|32|64)(?!\d)|\d+(?:[.,/]\d+)*`;
const AMOUNT = String.raw`(${NUMBER})(?:${NOT_A_RANGE} ?(${UNIT})(?![a-wyzà-ú]))?`;
const AMOUNTS = new RegExp(AMOUNT, 'giu');
const UNCAPTURED = AMOUNT.replace(/\((?!\?)/g, '(?:');

/** `25mm`, `1 1/2"`, `17 x 27`, `25 mm x 3/4"`, or a bare number. */
export const MEASURE = String.raw`${UNCAPTURED}(?: ?[x×] ?${UNCAPTURED})*`;

interface Amount {
  number: string;
  unit: string;
}

const FRACTION = /^(?:(\d)\.)?(\d+)\/(2|4|8|16|32|64)$/;

function plainNumber(written: string): string {
  if (written.includes('/')) return written.replace(/[ -]/, '.');
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(written)) return written.replaceAll('.', '');
  return written.replace('.', ',').replace(/,0+$|(?<=,\d*[1-9])0+$/, '');
}

function amountsOf(measure: string): Amount[] {
  return Array.from(measure.matchAll(AMOUNTS), ([, number = '', unit = '']) => ({
    number: plainNumber(number),
    unit: symbolBySpelling.get(unit.toLowerCase()) ?? '',
  }));
}

/** One way to write what has many: `3,60 LTS` is `3,6L`, and `1 1/2` is `1.1/2"`. */
export function plainMeasure(measure: string): string {
  const amounts = amountsOf(measure);
  const last = amounts.at(-1);
  if (last && !last.unit && FRACTION.test(last.number)) last.unit = '"';
  const isSpaced = amounts.slice(0, -1).some(({ number, unit }) => unit || number.includes('/'));
  return amounts.map(({ number, unit }) => number + unit).join(isSpaced ? ' x ' : 'x');
}

/** Of the last amount, which speaks for those before it. Empty when there is none. */
export function unitOf(measure: string): string {
  return amountsOf(measure).at(-1)?.unit ?? '';
}

/** A unit that is a multiple of another. */
const scales: Readonly<Record<string, readonly [string, number]>> = {
  cm: ['mm', 10],
  m: ['mm', 1000],
  L: ['ml', 1000],
  kg: ['g', 1000],
  kW: ['W', 1000],
};

function valueOf(number: string): number {
  const [, whole = 0, over, under] = FRACTION.exec(number) ?? [];
  return over ? Number(whole) + Number(over) / Number(under) : parseFloat(number.replace(',', '.'));
}

function magnitudesOf(label: string): { base: string; value: number }[] {
  const amounts = amountsOf(label);
  return amounts.map(({ number, unit }) => {
    const said = unit || (amounts.at(-1)?.unit ?? '');
    const [base, factor] = scales[said] ?? [said, 1];
    return { base, value: valueOf(number) * factor };
  });
}

/** Smallest first: 900ml before 3,6L, and 3/4" before 1.1/2". Labels with no number go by letter. */
export function compareMeasures(first: string, second: string): number {
  const others = magnitudesOf(second);
  for (const [at, { base, value }] of magnitudesOf(first).entries()) {
    const other = others[at];
    if (!other) return 1;
    if (base !== other.base) return base.localeCompare(other.base);
    if (value !== other.value) return value - other.value;
  }
  return first.localeCompare(second, 'pt-BR');
}
