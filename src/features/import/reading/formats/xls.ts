import { type Cell, type Sheet } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { openCompoundFile } from './compound-file.ts';
import { numberStyle } from './number-styles.ts';
import { RowCollector, type Merge } from './row-collector.ts';
import { CELL_READERS, type XlsWorkbook } from './xls-cells.ts';
import { recordsOf, type XlsRecord } from './xls-record.ts';

const BEGIN = new Set([0x0009, 0x0209, 0x0409, 0x0809]);
const END = 0x000a;
const PASSWORD = 0x002f;
const SHEET = 0x0085;
const CELL_FORMAT = 0x00e0;
const MERGED_CELLS = 0x00e5;
const SHARED_STRINGS = 0x00fc;
const FORMULA_TEXT = 0x0207;
const NUMBER_FORMAT = 0x041e;
const EXCEL_97 = 0x0600;
const COLUMNS = 256;

/** What the start of the stream says for all its sheets. */
class Workbook implements XlsWorkbook {
  strings: XlsWorkbook['strings'] = [];
  styles: XlsWorkbook['styles'] = [];
  sheetsByOffset = new Map<number, Sheet>();
  isUnicode = false;
  #formatCodes = new Map<number, string>();

  readText = (record: XlsRecord, length: number): string =>
    this.isUnicode ? record.unicodeText(length) : record.byteText(length);

  learn(record: XlsRecord): void {
    if (record.type === PASSWORD) throw new UnreadableFile('encrypted');
    if (record.type === SHEET) {
      const offset = record.uint32();
      const isHidden = (record.uint16() & 3) !== 0;
      this.sheetsByOffset.set(offset, {
        name: this.readText(record, record.uint8()),
        isHidden,
        rows: [],
      });
    } else if (record.type === NUMBER_FORMAT) {
      const id = record.uint16();
      this.#formatCodes.set(
        id,
        this.readText(record, this.isUnicode ? record.uint16() : record.uint8()),
      );
    } else if (record.type === CELL_FORMAT) {
      const id = record.skip(2).uint16();
      this.styles.push(numberStyle(id, this.#formatCodes.get(id)));
    } else if (record.type === SHARED_STRINGS) {
      const count = record.skip(4).uint32();
      while (this.strings.length < count) this.strings.push(record.unicodeText(record.uint16()));
    }
  }
}

function mergesIn(record: XlsRecord): Merge[] {
  return Array.from({ length: record.uint16() }, () => {
    const [line, lastLine, column] = [record.uint16() + 1, record.uint16() + 1, record.uint16()];
    record.skip(2);
    return { line, lastLine, column };
  });
}

/** Reads the records of a legacy workbook. Before Excel 5, they were the whole file. */
export function readXlsStream(stream: Uint8Array): Sheet[] {
  const workbook = new Workbook();
  const collector = new RowCollector();
  const sheets: Sheet[] = [];
  let sheet: Sheet = { rows: [] };
  let grid: Cell[][] = [];
  let merges: Merge[][] = [];
  let last = { cells: [] as Cell[], column: 0 };
  // A chart is a stream of its own inside its sheet's.
  let depth = 0;

  for (const record of recordsOf(stream)) {
    const readCells = CELL_READERS[record.type];
    if (BEGIN.has(record.type)) {
      if (record.offset === 0) workbook.isUnicode = record.uint16() === EXCEL_97;
      if (++depth === 1) sheet = workbook.sheetsByOffset.get(record.offset) ?? { rows: [] };
    } else if (record.type === END && depth > 0) {
      if (--depth > 0) continue;
      grid.forEach((cells, row) => collector.add(sheet, row + 1, cells));
      collector.carryDown(sheet, merges.flat());
      sheets.push(sheet);
      grid = [];
      merges = [];
    } else if (depth !== 1) continue;
    else if (readCells) {
      last = { cells: (grid[record.uint16()] ??= []), column: record.uint16() };
      for (const [at, cell] of readCells(record, workbook).entries()) {
        if (last.column + at < COLUMNS) last.cells[last.column + at] = cell;
      }
    } else if (record.type === FORMULA_TEXT) {
      last.cells[last.column] = workbook.readText(record, record.uint16());
    } else if (record.type === MERGED_CELLS) merges.push(mergesIn(record));
    else workbook.learn(record);
  }
  if (depth > 0 || sheets.length < workbook.sheetsByOffset.size)
    throw new UnreadableFile('damaged');
  return sheets;
}

export function readXls(bytes: Uint8Array): Sheet[] {
  const streamNamed = openCompoundFile(bytes);
  const stream = streamNamed('workbook') ?? streamNamed('book');
  if (stream) return readXlsStream(stream);
  // An .xlsx with a password is wrapped in this same container.
  throw new UnreadableFile(streamNamed('encryptioninfo') ? 'encrypted' : 'unknown-format');
}
