import { FIELD_LABELS, NUMBER_FIELDS } from './fields.ts';
import type { MappedTable } from './map-columns.ts';
import type { Notes } from './notes.ts';
import { isAmbiguous, provenMarks } from './numbers.ts';
import type { Choices, Layout, Question } from './price-list.ts';
import { cellAt, columnCells, type SheetRow } from './sheet.ts';
import { describeColumn } from './table.ts';

const MARK_NAMES = { ',': 'a vírgula', '.': 'o ponto' };

/**
 * Each column's mark is the owner's choice, else what its own cells prove, else the usual one,
 * else what the other columns of numbers agree on. Failing all, a cell like `1.890` is a question.
 */
export function decideDecimalMarks(
  table: MappedTable,
  rows: readonly SheetRow[],
  { decimal: choice, usualDecimal }: Choices,
  notes: Notes,
): { decimals: Layout['decimals']; question?: Question } {
  const columns = NUMBER_FIELDS.flatMap((field) => {
    const column = table.columns[table.mapping[field] ?? -1];
    return column ? [{ field, column, proven: provenMarks(columnCells(rows, column.index)) }] : [];
  });
  const inFile = new Set(columns.flatMap(({ proven }) => proven));
  const decimals: Layout['decimals'] = {};

  for (const { field, column, proven } of columns) {
    const label = FIELD_LABELS[field];
    if (proven.length > 1)
      notes.add(`${label}: a coluna mistura vírgula e ponto nos decimais. Confira os valores`);
    const chosen = typeof choice === 'object' ? choice[field] : choice;
    const mark = chosen ?? (proven.length === 1 ? proven[0] : usualDecimal?.[field]);
    if (mark) decimals[field] = mark;
    if (mark || proven.length > 1) continue;

    const doubtful = rows.find((row) => isAmbiguous(cellAt(row, column.index)));
    if (!doubtful) continue;
    const example = String(cellAt(doubtful, column.index));
    const [borrowed] = inFile;
    if (!borrowed || inFile.size > 1) {
      const question = { field, column: describeColumn(column), line: doubtful.line, example };
      return { decimals, question: { kind: 'decimal', ...question } };
    }
    decimals[field] = borrowed;
    notes.add(
      `${label}: valores como "${example}" foram lidos com ${MARK_NAMES[borrowed]} como separador decimal, como no resto do arquivo`,
    );
  }
  return { decimals };
}
