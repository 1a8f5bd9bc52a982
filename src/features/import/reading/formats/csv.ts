import Papa from 'papaparse';
import { fieldsNamedBy } from '../column-names.ts';
import { filledCells, type Sheet } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { repairQuotes } from './repair-quotes.ts';
import { RowCollector } from './row-collector.ts';

const DELIMITERS = [';', '\t', '|', ','];
/** The first line by which a file tells Excel its delimiter. */
const HINT = /^"?sep=([;\t|,])"?[;\t|, ]*(?=\n)/i;
const QUOTED_FIELD = /(?<=^|[;\t|,\n])"[^"]*(?:""[^"]*)*"(?=[;\t|,\n]|$)/g;
/** Excel can save every row of a sheet, however few are filled. */
const MAX_LINES = 1_048_577;
const ENDLESS_LINE = /^[^\n]{1000000}/m;

function best(score: (delimiter: string) => number): string {
  return DELIMITERS.reduce((winner, next) => (score(next) > score(winner) ? next : winner));
}

/** The one that cuts a line into column names or, with no header, the one on most lines. */
function detectDelimiter(text: string): string {
  const start = text.slice(0, 64_000);
  const topLines = start.split('\n', 50);
  const namedFields = (delimiter: string): number =>
    Math.max(...topLines.map((line) => fieldsNamedBy(line.split(delimiter)).size));
  const byHeader = best(namedFields);
  if (namedFields(byHeader) >= 2) return byHeader;

  const lines = start.replace(QUOTED_FIELD, '').split('\n');
  // A comma counts for less: it is also the decimal mark, found on every line of any price list.
  return best(
    (delimiter) =>
      lines.filter((line) => line.includes(delimiter)).length * (delimiter === ',' ? 0.6 : 1),
  );
}

export function readCsv(source: string): Sheet {
  const text = source.replace(/\r+\n?/g, (ends) =>
    ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
  );
  if (ENDLESS_LINE.test(text)) throw new UnreadableFile('unknown-format');
  const delimiter = HINT.exec(text)?.[1] ?? detectDelimiter(text);
  const repaired = repairQuotes(text.replace(HINT, ''), delimiter);

  const sheet: Sheet = { delimiter, rows: [] };
  const collector = new RowCollector();
  let line = 1;
  Papa.parse<string[]>(repaired, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first row, too late to refuse a huge file.
    fastMode: false,
    step({ data: cells }) {
      if (line > MAX_LINES) throw new UnreadableFile('too-many-rows');
      collector.add(sheet, line++, cells);
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
  return sheet;
}

/** A CSV opened with the wrong delimiter, and saved again, has each whole line in one cell. */
export function splitIfOneColumn(sheet: Sheet): Sheet {
  if (sheet.rows.some((row) => row.line > MAX_LINES || filledCells(row).length > 1)) return sheet;
  const lines: string[] = [];
  for (const row of sheet.rows) lines[row.line - 1] = String(filledCells(row)[0]);
  const text = lines.join('\n');
  return /[;\t|]|,(?! )/.test(text) ? { ...sheet, ...readCsv(text) } : sheet;
}
