/** A number comes only from a workbook, which stores it with no doubt about its decimal mark. */
export type Cell = string | number;

export interface SheetRow {
  /** As an editor or a spreadsheet numbers it, from 1. */
  line: number;
  cells: Cell[];
}

/** What every file format is reduced to. It holds no blank row, and its cells are trimmed. */
export interface Sheet {
  name?: string;
  isHidden?: boolean;
  /** Set for delimited text, where a stray delimiter can push cells into the wrong column. */
  delimiter?: string;
  rows: SheetRow[];
}

export const MAX_COLUMNS = 512;

export function cellAt(row: SheetRow, column: number | undefined): Cell {
  return column === undefined ? '' : (row.cells[column] ?? '');
}

export function filledCells(row: SheetRow): Cell[] {
  return row.cells.filter((cell) => cell !== '');
}

/** The cells of a column that hold something. */
export function columnCells(rows: readonly SheetRow[], column: number): Cell[] {
  return rows.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
}

/** From 0 to 1, and 0 for an empty list. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
