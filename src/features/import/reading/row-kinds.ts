import { headerKey } from './column-names.ts';
import type { MappedTable } from './map-columns.ts';
import { isNumber } from './numbers.ts';
import { cellAt, filledCells, shareOf, type Cell, type SheetRow } from './sheet.ts';

/** An `aside` is a section title, a total or the header again on a new page. */
export type RowKind = 'product' | 'aside' | 'shifted';

const TOTAL = /^(?:(?:sub|valor|grand)[- ]?)?tota(?:l|is)(?:[ :]|$)/i;
/** What is left of `&amp;` when its semicolon is taken for a delimiter. */
const CUT_ENTITY = /&(?:amp|quot|apos|lt|gt|nbsp|#\d+|[a-z](?:acute|cedil|tilde|circ|grave))$/i;
const CODE = /^(?=\S*\d)[\p{L}\d]\S*$/u;

/** A whole row in one cell: it was quoted as one, or written with another delimiter. */
const UNSPLIT_ROW = /^[^\s;,|]+(?:[;\t|]|,(?! )).*[;\t|,]/;

/** In the heading or the foot of a printed report's page. */
const PAGE_NUMBER = /^(?:p[aá]g(?:ina|e)?|folha:)[.:]* ?\d+(?: ?(?:de|of|\/) ?\d+)?$/i;

const isTotal = (cell: Cell): boolean => TOTAL.test(String(cell));

function isAside(row: SheetRow, { header, mapping }: MappedTable): boolean {
  const reference = cellAt(row, mapping.reference);
  const cells = filledCells(row);
  if (cells.length === 1) return !CODE.test(String(reference));
  if (reference === '') return cells.some(isTotal);
  const isHeader = (column: number): boolean =>
    headerKey(cellAt(row, column)) === headerKey(header?.cells[column] ?? '');
  return isTotal(reference) || (header !== undefined && Object.values(mapping).every(isHeader));
}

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

/** Makes the test for what a printed report repeats on each page: its titles and page number. */
function pageTitleDetector({ sheet, header, mapping }: MappedTable): (row: SheetRow) => boolean {
  const wordingOf = (row: SheetRow): string => filledCells(row).join().replace(/\d+/g, '0');
  const above = sheet.rows.filter(({ line }) => header !== undefined && line < header.line);
  const titles = new Set(above.map(wordingOf));
  return (row) =>
    !CODE.test(String(cellAt(row, mapping.reference))) &&
    !isNumber(cellAt(row, mapping.price ?? mapping.cost)) &&
    (titles.has(wordingOf(row)) || row.cells.some((cell) => PAGE_NUMBER.test(String(cell))));
}

export function rowClassifier(table: MappedTable): (row: SheetRow) => RowKind {
  const isShifted = shiftDetector(table);
  const isPageTitle = pageTitleDetector(table);
  return (row) => {
    const [first, second] = filledCells(row);
    if (second === undefined && UNSPLIT_ROW.test(String(first))) return 'shifted';
    if (isAside(row, table) || isPageTitle(row)) return 'aside';
    return isShifted(row) ? 'shifted' : 'product';
  };
}
