import { MAX_QUANTITY } from '#lib/quantity.ts';
import { headerKey } from './column-names.ts';
import { isAmbiguous, parseNumber, scale } from './numbers.ts';
import type { Layout } from './price-list.ts';
import type { RowReader } from './row-reader.ts';

/** How a header or a cell ends, and the kilos in one of that. */
const UNITS: readonly [RegExp, number][] = [
  [/(?:kgs?|quilos?)$/, 1],
  [/(?:g|grs?|gramas?|grams)$/, 0.001],
  [/lbs?$/, 0.453_592_37],
  [/oz$/, 0.028_349_523],
];

const NUMBER_AND_UNIT = /^([\d., ]+)(kgs?|quilos?|g|grs?|gramas?|lbs?|oz)?\.?$/;

function kilosIn(unit: string): number | undefined {
  return UNITS.find(([ending]) => ending.test(unit))?.[1];
}

/**
 * In kilos, whatever the cell or else its header says. A zero says nothing: an ERP writes it for
 * every product that nobody weighed, and it must not erase a weight given in the shop.
 */
export function readWeight(
  row: RowReader,
  { columns, mapping, decimals }: Layout,
): number | undefined {
  const cell = row.cell('weight');
  if (cell === '') return undefined;
  const [, digits = '', unit = ''] =
    NUMBER_AND_UNIT.exec(String(cell).normalize('NFKC').toLowerCase()) ?? [];
  const number = typeof cell === 'number' ? cell : digits;
  const amount = parseNumber(number, decimals.weight);
  if (amount === 0) return undefined;
  if (amount === undefined && isAmbiguous(number)) {
    return row.warn('Peso com duas leituras, como "1.500", ignorado. Escreva 1,5 ou 1500');
  }

  const header = headerKey(columns[mapping.weight ?? -1]?.header ?? '');
  const kilos = (amount ?? -1) * (kilosIn(unit) ?? kilosIn(header) ?? 1);
  if (kilos < 0 || kilos > MAX_QUANTITY) return row.warn('Peso que não é uma medida, ignorado');
  return Math.max(scale(kilos, 1000).units, 1) / 1000;
}
