import { fold } from '#lib/text.ts';
import { fieldsNamedBy } from './column-names.ts';
import { isNumber } from './numbers.ts';
import { cellAt, filledCells, type Sheet, type SheetRow } from './sheet.ts';

const ROWS_SEARCHED = 50;
export const MAX_HEADER_LENGTH = 200;

export interface Header extends SheetRow {
  cells: string[];
}

/** How many columns the row names, or 0 when it is a product that happens to say `Produto`. */
function scoreOf(row: SheetRow, chosenHeaders: readonly string[]): number {
  const cells = filledCells(row);
  const fields = fieldsNamedBy(cells);
  const chosen = cells.filter((cell) => chosenHeaders.includes(fold(String(cell)))).length;
  const score = fields.size + chosen;
  if (cells.length < 2 || score <= cells.filter(isNumber).length * 2) return 0;
  return score >= 2 || chosen > 0 || fields.has('reference') ? score : 0;
}

/** `Preço` above `Custo` and `Venda`, with the other names merged over both rows. */
function stacked(upper: SheetRow, lower: SheetRow): SheetRow {
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) =>
    fieldsNamedBy([cellAt(lower, at)]).size > 0 || cellAt(lower, at) === cellAt(upper, at)
      ? cellAt(lower, at)
      : `${cellAt(upper, at)} ${cellAt(lower, at)}`.trim(),
  );
  return { line: lower.line, cells };
}

/** The row, under any titles, that names the most columns. `chosen` are the owner's own names. */
export function findHeader(
  rows: readonly SheetRow[],
  chosen: readonly string[],
): Header | undefined {
  // A position or a letter names no header, and would match any quantity or unit.
  const chosenHeaders = chosen.map(fold).filter((name) => !/^(?:\d+|[a-z])$/.test(name));
  const top = rows.slice(0, ROWS_SEARCHED);
  const pairs = top.flatMap((upper, at) => {
    const lower = top[at + 1];
    return lower && scoreOf(lower, []) > 0 ? [stacked(upper, lower)] : [];
  });

  let best: { row?: SheetRow; score: number } = { score: 0 };
  for (const row of [...top, ...pairs]) {
    const score = scoreOf(row, chosenHeaders);
    if (score > best.score) best = { row, score };
  }
  return best.row && { line: best.row.line, cells: best.row.cells.map(String) };
}

/** A header in words unknown here is still a first row of several cells, none of them a number. */
function firstRowOfWords({ rows }: Sheet): SheetRow | undefined {
  const first = rows.find((row) => filledCells(row).length > 1);
  return first?.cells.some(isNumber) ? undefined : first;
}

/** The first header in the visible sheets, a known one for preference. Empty when none has one. */
export function headerOf(sheets: readonly Sheet[]): string[] {
  const visible = sheets.filter((sheet) => !sheet.isHidden);
  const headers = [
    ...visible.map(({ rows }) => findHeader(rows, [])),
    ...visible.map(firstRowOfWords),
  ];
  const cells = headers.find((header) => header !== undefined)?.cells ?? [];
  return cells.map((cell) =>
    String(cell).slice(0, MAX_HEADER_LENGTH).replaceAll('\0', '').toWellFormed(),
  );
}
