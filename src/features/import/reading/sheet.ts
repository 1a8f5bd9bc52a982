import { MAX_ROWS, UnreadableFile } from './unreadable-file.ts';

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

/** Titles, headers and totals do not count as products, so a file may pass the limit by this. */
const SPARE_ROWS = 2_000;
/** An empty cell takes a byte or none in a file, and eight in memory. */
const MAX_CELLS = MAX_ROWS * 200;

/** What databases and accountants write where there is no value. */
const PLACEHOLDER = /^(?:<null>|\(null\)|null|\\N|[-–—]+|R\$\s*-)$/i;
/** Fixed-width exports pad with NUL, and DOS programs end a file with Ctrl-Z. */
const PADDING = new Set(['\0', '\u001a', '\u200b', ' ']);

function tidy(cell: Cell): Cell {
  if (typeof cell === 'number' || cell === '') return cell;
  let end = cell.length;
  while (PADDING.has(cell.charAt(end - 1))) end--;
  const text = cell.slice(0, end).trim();
  return PLACEHOLDER.test(text) ? '' : text;
}

/** Gathers the rows of one file, and gives up as soon as they are too many. */
export class RowCollector {
  #count = 0;
  #cellCount = 0;

  /** `cells` may have holes, as a workbook stores no empty cell. */
  add(sheet: Sheet, line: number, cells: readonly (Cell | undefined)[]): void {
    if (cells.every((cell) => cell === '')) return;
    const tidied = Array.from(cells.slice(0, MAX_COLUMNS), (cell) => tidy(cell ?? ''));
    if (tidied.every((cell) => cell === '')) return;
    if (++this.#count > MAX_ROWS + SPARE_ROWS) throw new UnreadableFile('too-many-rows');
    this.#cellCount += tidied.length;
    if (this.#cellCount > MAX_CELLS) throw new UnreadableFile('too-large');
    sheet.rows.push({ line, cells: tidied });
  }
}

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
