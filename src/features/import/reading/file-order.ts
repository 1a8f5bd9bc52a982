import type { Layout, RowSource } from './price-list.ts';

/** By sheet, then by line. */
export function inFileOrder<Row extends RowSource>(
  rows: readonly Row[],
  layouts: readonly Layout[],
): Row[] {
  const sheetOf = (source: RowSource): number =>
    layouts.findIndex(({ sheet }) => sheet === source.sheet);
  return rows.toSorted((a, b) => sheetOf(a) - sheetOf(b) || a.line - b.line);
}
