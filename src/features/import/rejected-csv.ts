import { codeCell, quantityCell, textCell, toCsv } from '#lib/csv.ts';
import { describeSource } from './reading/notes.ts';
import type { Layout, PriceList } from './reading/price-list.ts';
import type { Cell, Sheet } from './reading/sheet.ts';

function cellsFor(cells: readonly Cell[], { mapping }: Layout): string[] {
  const codes = [mapping.reference, mapping.barcode, mapping.ncm];
  return cells.map((cell, column) => {
    if (codes.includes(column)) return codeCell(String(cell));
    return typeof cell === 'number' ? quantityCell(cell) : textCell(cell);
  });
}

/** The rejected rows as they were written, each after its reason: to be corrected and imported. */
export function toRejectedCsv(
  { rejected, layouts }: Pick<PriceList, 'rejected' | 'layouts'>,
  sheets: readonly Sheet[],
): string {
  const lines = layouts.flatMap((layout) => {
    const own = rejected.filter(({ sheet }) => sheet === undefined || sheet === layout.sheet);
    if (own.length === 0) return [];
    const rows = sheets.find(({ name }) => name === layout.sheet)?.rows ?? [];
    const cellsByLine = new Map(rows.map(({ line, cells }) => [line, cells]));
    return [
      [
        'Posição no arquivo',
        'Motivo da rejeição',
        ...layout.columns.map(({ header }) => textCell(header)),
      ],
      ...own.map((row) => [
        textCell(`linha ${describeSource(row)}`),
        textCell(row.reason),
        ...cellsFor(cellsByLine.get(row.line) ?? [], layout),
      ]),
    ];
  });
  return toCsv(lines);
}
