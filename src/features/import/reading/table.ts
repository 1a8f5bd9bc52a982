import { headerKey } from './column-names.ts';
import { findHeader, type Header } from './find-header.ts';
import type { Choices, Column } from './price-list.ts';
import { columnCells, filledCells, type Cell, type Sheet, type SheetRow } from './sheet.ts';

export interface TableColumn extends Column {
  key: string;
  /** Its filled cells, from rows that are more than a title. */
  cells: Cell[];
}

/** A sheet with its header found. */
export interface Table {
  sheet: Sheet;
  header: Header | undefined;
  /** The rows below the header. */
  rows: SheetRow[];
  columns: TableColumn[];
}

export function tableOf(sheet: Sheet, choices: Choices): Table {
  const chosen = Object.values(choices.columns ?? {}).filter((name) => typeof name === 'string');
  const header = findHeader(sheet.rows, chosen);
  const rows = sheet.rows.filter((row) => row.line > (header?.line ?? 0));
  const fullRows = rows.filter((row) => filledCells(row).length > 1);
  const width = rows.reduce(
    (most, row) => Math.max(most, row.cells.length),
    header?.cells.length ?? 0,
  );

  const columns = Array.from({ length: width }, (_, index) => {
    const name = header?.cells[index] ?? '';
    const cells = columnCells(fullRows, index);
    const examples = cells.slice(0, 3).map((cell) => String(cell).slice(0, 60));
    return { index, header: name, examples, key: headerKey(name), cells };
  });
  return { sheet, header, rows, columns };
}

/** The part of a column that is worth showing to the owner. */
export function describeColumn({ index, header, examples }: TableColumn): Column {
  return { index, header, examples };
}
