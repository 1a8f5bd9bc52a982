import { asideDetector } from './asides.ts';
import type { MappedTable } from './map-columns.ts';
import { cellAt, filledCells, shareOf, type SheetRow } from './sheet.ts';

/** An `aside` is a section title, a total or the header again on a new page. */
export type RowKind = 'product' | 'aside' | 'shifted';

/** What is left of `&amp;` when its semicolon is taken for a delimiter. */
const CUT_ENTITY = /&(?:amp|quot|apos|lt|gt|nbsp|#\d+|[a-z](?:acute|cedil|tilde|circ|grave))$/i;

/** A whole row in one cell: it was quoted as one, or written with another delimiter. */
const UNSPLIT_ROW = /^[^\s;,|]+(?:[;\t|]|,(?! )).*[;\t|,]/;

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

/** Makes the test for a row whose text held an unquoted delimiter, which moved the later cells. */
function shiftDetector({ sheet, header, rows, mapping }: MappedTable): (row: SheetRow) => boolean {
  const wasCut = (row: SheetRow): boolean =>
    row.cells.some((cell) => CUT_ENTITY.test(String(cell)));
  if (sheet.delimiter === undefined) return wasCut;

  const fullRows = rows.filter((row) => filledCells(row).length > 1);
  const usualLength = commonest(fullRows.map((row) => row.cells.length));
  const fillOf = (column: number): number => shareOf(fullRows, (row) => cellAt(row, column) !== '');
  let width = header ? header.cells.findLastIndex((name) => name !== '') + 1 : usualLength;
  width = Math.max(width, ...Object.values(mapping).map((column) => column + 1));
  // A column with no name that most rows fill is a column. With commas, it may be the centavos.
  const widest = sheet.delimiter === ',' ? (header?.cells.length ?? width) : Infinity;
  while (width < widest && fullRows.length > 2 && fillOf(width) > 0.5) width++;
  const isLastColumnOptional = fillOf(width - 1) <= 0.5;

  return (row) =>
    wasCut(row) ||
    row.cells.slice(width).some((cell) => cell !== '') ||
    (isLastColumnOptional && row.cells.length > Math.max(usualLength, header?.cells.length ?? 0));
}

export function rowClassifier(table: MappedTable): (row: SheetRow) => RowKind {
  const isShifted = shiftDetector(table);
  const isAside = asideDetector(table);
  return (row) => {
    const [first, second] = filledCells(row);
    if (second === undefined && UNSPLIT_ROW.test(String(first))) return 'shifted';
    if (isAside(row)) return 'aside';
    return isShifted(row) ? 'shifted' : 'product';
  };
}
