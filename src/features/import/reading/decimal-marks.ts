import { medianValue } from './column-content.ts';
import {
  FIELD_LABELS,
  isMoneyField,
  MONEY_FIELDS,
  NUMBER_FIELDS,
  type NumberField,
} from './fields.ts';
import type { MappedTable } from './map-columns.ts';
import type { Notes } from './notes.ts';
import { countProofs, isAmbiguous } from './numbers.ts';
import type { Choices, DecimalMark, Layout, Question } from './price-list.ts';
import { cellAt, columnCells, type Cell, type SheetRow } from './sheet.ts';
import { describeColumn } from './table.ts';

const MARKS = [',', '.'] as const;
const MARK_NAMES = { ',': 'a vírgula', '.': 'o ponto' };

/** A mark this much commoner than the other is the column's, and the other a slip of the hand. */
const CLEAR_MAJORITY = 3;

interface Evidence {
  field: NumberField;
  proven: DecimalMark | undefined;
  proofCount: number;
  isMixed: boolean;
}

function evidenceIn(field: NumberField, cells: readonly Cell[]): Evidence {
  const { ',': commas, '.': points } = countProofs(cells);
  const [fewer, more] = [Math.min(commas, points), Math.max(commas, points)];
  const commoner = commas > points ? ',' : '.';
  const isClear = more > 0 && more >= fewer * CLEAR_MAJORITY;
  return { field, proven: isClear ? commoner : undefined, proofCount: more, isMixed: fewer > 0 };
}

/** One program writes cost and price alike, so a lone cell that says otherwise may be a slip. */
function isContradicted(own: Evidence, all: readonly Evidence[]): boolean {
  const isMoney = ({ field }: Evidence): boolean => isMoneyField(field);
  const disagrees = (other: Evidence): boolean =>
    isMoney(other) && other.proven !== undefined && other.proven !== own.proven;
  return isMoney(own) && own.proofCount === 1 && all.some(disagrees);
}

/** Amounts a hundred times the file's other amounts were hardly written with the same mark. */
function isOutOfScale(
  field: NumberField,
  mark: DecimalMark,
  { columns, mapping }: MappedTable,
): boolean {
  const median = (each: NumberField): number =>
    medianValue(columns[mapping[each] ?? -1]?.cells ?? [], mark);
  return (
    isMoneyField(field) &&
    MONEY_FIELDS.some((other) => median(other) > 0 && median(field) > median(other) * 100)
  );
}

/**
 * Each column's mark is the owner's choice, else what its own cells prove, else the usual one,
 * else what the other columns of numbers agree on. Failing all, a cell like `1.890` is a question.
 * Weights never hold up a list of prices: they lend no mark, and a doubtful one is left out.
 */
export function decideDecimalMarks(
  table: MappedTable,
  rows: readonly SheetRow[],
  { decimal: choice, usualDecimal }: Choices,
  notes: Notes,
): { decimals: Layout['decimals']; question?: Question } {
  const columns = NUMBER_FIELDS.flatMap((field) => {
    const column = table.columns[table.mapping[field] ?? -1];
    return column ? [{ column, ...evidenceIn(field, columnCells(rows, column.index)) }] : [];
  });
  const inFile = new Set(
    columns
      .filter(({ field }) => field !== 'weight')
      .flatMap(({ proven, isMixed }) => proven ?? (isMixed ? MARKS : [])),
  );
  const decimals: Layout['decimals'] = {};

  for (const evidence of columns) {
    const { field, column, proven, isMixed } = evidence;
    const label = FIELD_LABELS[field];
    if (isMixed)
      notes.add(`${label}: a coluna mistura vírgula e ponto nos decimais. Confira os valores`);
    const chosen = typeof choice === 'object' ? choice[field] : choice;
    const own = isContradicted(evidence, columns) ? undefined : proven;
    const mark = chosen ?? own ?? usualDecimal?.[field];
    if (mark) {
      decimals[field] = mark;
      continue;
    }

    const [doubtful, another] = rows.filter((row) => isAmbiguous(cellAt(row, column.index)));
    // One cell that cannot be read is rejected. More are worth a question.
    if (!doubtful || (isMixed && !another)) continue;
    const example = String(cellAt(doubtful, column.index));
    const [borrowed] = inFile;
    if (!borrowed || inFile.size > 1 || isOutOfScale(field, borrowed, table)) {
      if (field === 'weight') continue;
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
