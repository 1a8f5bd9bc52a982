import { MAX_COLUMNS, type Cell, type Sheet } from '../sheet.ts';
import { MAX_FILE_BYTES, MAX_ROWS, UnreadableFile } from '../unreadable-file.ts';

/** Titles, headers and totals do not count as products, so a file may pass the limit by this. */
const SPARE_ROWS = 2_000;
/** An empty cell takes a byte or none in a file, and eight in memory. */
const MAX_CELLS = MAX_ROWS * 200;

/** What databases and accountants write where there is no value. */
const PLACEHOLDER = /^(?:<null>|\(null\)|null|\\N|[-–—]+|R\$\s*-)$/i;
/** Fixed-width exports pad with NUL, and DOS programs end a file with Ctrl-Z. */
const PADDING = new Set(['\0', '\u001a', '\u200b', ' ']);

/** A cell that reaches down over later rows. */
export interface Merge {
  column: number;
  line: number;
  lastLine: number;
}

function tidy(cell: Cell): Cell {
  if (typeof cell === 'number' || cell === '') return cell;
  let end = cell.length;
  while (PADDING.has(cell.charAt(end - 1))) end--;
  const text = cell.slice(0, end).trim();
  return PLACEHOLDER.test(text) ? '' : text;
}

/** Gathers the rows of one file, and gives up as soon as they hold too much. */
export class RowCollector {
  #count = 0;
  #cellCount = 0;
  #letterCount = 0;

  /** A workbook stores a text once however many cells show it, so its size proves nothing. */
  #weigh(cell: Cell): Cell {
    if (typeof cell === 'string') this.#letterCount += cell.length;
    if (++this.#cellCount > MAX_CELLS || this.#letterCount > MAX_FILE_BYTES)
      throw new UnreadableFile('too-large');
    return cell;
  }

  /** `cells` may have holes, as a workbook stores no empty cell. */
  add(sheet: Sheet, line: number, cells: readonly (Cell | undefined)[]): void {
    if (cells.every((cell) => cell === '')) return;
    const tidied = Array.from(cells.slice(0, MAX_COLUMNS), (cell) => tidy(this.#weigh(cell ?? '')));
    if (tidied.every((cell) => cell === '')) return;
    if (++this.#count > MAX_ROWS + SPARE_ROWS) throw new UnreadableFile('too-many-rows');
    sheet.rows.push({ line, cells: tidied });
  }

  /** Gives each row the merged cells that its owner sees in it. Call once the sheet is whole. */
  carryDown(sheet: Sheet, merges: readonly Merge[]): void {
    const waiting = merges.toSorted((first, second) => second.line - first.line);
    const carried = new Map<number, { cell: Cell; lastLine: number }>();
    for (const { line, cells } of sheet.rows) {
      for (const [column, { cell, lastLine }] of carried) {
        if (lastLine < line) {
          carried.delete(column);
          continue;
        }
        while (cells.length < column) cells.push(this.#weigh(''));
        cells[column] = this.#weigh(cell);
      }
      for (let next = waiting.at(-1); next && next.line <= line; next = waiting.at(-1)) {
        waiting.pop();
        const cell = cells[next.column] ?? '';
        if (next.line === line && cell !== '')
          carried.set(next.column, { cell, lastLine: next.lastLine });
      }
    }
  }
}
