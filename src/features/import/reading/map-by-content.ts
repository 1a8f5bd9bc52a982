import { contentOf, isMostlyDistinct, medianValue, type Content } from './column-content.ts';
import { NUMBER_FIELDS, type Field, type Mapping } from './fields.ts';
import { isNumber } from './numbers.ts';
import type { TableColumn } from './table.ts';

const averageLength = ({ cells }: TableColumn): number => cells.join('').length / cells.length;

/** `1, 2, 3` down a column may only be counting the rows. */
function countsRows({ cells }: TableColumn): boolean {
  return cells.length > 1 && cells.every((cell, at) => String(cell) === String(at + 1));
}

/**
 * Proposes a mapping for a table with no header, around what the owner has `chosen`. It is sure
 * only when no other column could be the reference or the price.
 */
export function mapByContent(
  columns: readonly TableColumn[],
  chosen: Mapping,
): { mapping: Mapping; isSure: boolean } {
  const mapping = { ...chosen };
  const contents = new Map(columns.map((column) => [column, contentOf(column.cells)]));
  const free = (...wanted: Content[]): TableColumn[] =>
    columns.filter(
      (column) =>
        column.cells.length > 0 &&
        !Object.values(mapping).includes(column.index) &&
        wanted.some((content) => content === contents.get(column)),
    );
  const take = (field: Field, [column]: TableColumn[]): void => {
    if (column) mapping[field] ??= column.index;
  };
  const distinct = (column: TableColumn): boolean => isMostlyDistinct(column.cells);

  const keys = free('code', 'integer', 'barcode').filter(distinct);
  const [key] = keys;
  const leads = key === columns.find((column) => column.cells.length > 0);
  const isKeySure =
    chosen.reference !== undefined || (leads && !(key && countsRows(key) && keys.length > 1));
  take('reference', keys);
  take(
    'name',
    free('text')
      .filter(distinct)
      .toSorted((a, b) => averageLength(b) - averageLength(a)),
  );
  for (const field of ['unit', 'ncm', 'barcode', 'photo'] as const) take(field, free(field));

  if (NUMBER_FIELDS.some((field) => field in chosen)) return { mapping, isSure: isKeySure };
  const isPriceSure =
    free('amount').length === 1 &&
    free('integer', 'code', 'text').every(({ cells }) => !cells.some(isNumber));
  // A first row with no digit is likely a header in unknown words, which may well say cost.
  const mayHaveHeader = !columns.some(({ cells }) => /\d/.test(String(cells[0])));
  const dearestFirst = free('amount').toSorted(
    (a, b) => medianValue(b.cells) - medianValue(a.cells),
  );
  take('price', [...dearestFirst, ...free('integer')]);
  take('cost', dearestFirst.slice(1));
  take('stock', free('integer'));
  return { mapping, isSure: isKeySure && isPriceSure && !mayHaveHeader };
}
