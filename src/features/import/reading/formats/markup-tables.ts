import { decodeHTML } from 'entities/decode';
import { MAX_COLUMNS, type Cell, type Sheet } from '../sheet.ts';
import { attribute, tokensOf } from './markup.ts';
import { numberStyle, styled, type NumberStyle } from './number-styles.ts';
import { RowCollector, type Merge } from './row-collector.ts';

const nameOf = attribute('Name');
const indexOf = attribute('Index');
const typeOf = attribute('Type');
const idOf = attribute('ID');
const styleIdOf = attribute('StyleID');
const formatOf = attribute('Format');

/** HTML counts the cells that a merge covers, and Excel's XML those that it adds. */
function span(html: string, xml: string): (attributes: string) => number {
  const [coveredOf, addedOf] = [attribute(html), attribute(xml)];
  return (attributes) => (Number(coveredOf(attributes)) || 1) + (Number(addedOf(attributes)) || 0);
}
const widthOf = span('colspan', 'MergeAcross');
const heightOf = span('rowspan', 'MergeDown');

const ROW_TAGS = new Set(['tr', 'row']);
const CELL_TAGS = new Set(['td', 'th', 'cell']);

/** Many ERPs give the name `.xls` to an HTML table or to Excel 2003's XML. */
export function readMarkupTables(markup: string): Sheet[] {
  const collector = new RowCollector();
  let sheet: Sheet = { rows: [] };
  const sheets = [sheet];
  let cells: Cell[] = [];
  let line = 0;
  let nextColumn = 0;
  let cell: { column: number; text: string; style?: NumberStyle; isNumber?: boolean } | undefined;
  const styles = new Map<string | undefined, NumberStyle>();
  let styleId = '';
  let merges: Merge[] = [];
  /** By column, the last merge over it. The rows that it covers write no cell there. */
  let covers: Merge[] = [];

  function endCell(): void {
    if (cell && cell.column < MAX_COLUMNS) {
      cells[cell.column] =
        cell.isNumber && cell.text !== '' ? styled(Number(cell.text), cell.style) : cell.text;
    }
    cell = undefined;
  }

  function endRow(): void {
    endCell();
    collector.add(sheet, line, cells);
    cells = [];
    nextColumn = 0;
  }

  function endSheet(): void {
    endRow();
    collector.carryDown(sheet, merges);
    merges = [];
  }

  /** No merge reaches into the next table, whatever it says. */
  function endTable(): void {
    covers.forEach((merge) => (merge.lastLine = Math.min(merge.lastLine, line)));
    covers = [];
  }

  function startCell(attributes: string): void {
    while ((covers[nextColumn]?.lastLine ?? -1) >= line) nextColumn++;
    const column = (Number(indexOf(attributes)) || nextColumn + 1) - 1;
    cell = { column, text: '', style: styles.get(styleIdOf(attributes)) };
    nextColumn = column + widthOf(attributes);

    const merge = { column, line, lastLine: line + heightOf(attributes) - 1 };
    if (merge.lastLine <= line || column < 0) return;
    merges.push(merge);
    for (let at = column; at < Math.min(nextColumn, MAX_COLUMNS); at++) covers[at] = merge;
  }

  function open(name: string, attributes: string): void {
    if (name === 'worksheet') {
      endSheet();
      sheet = { name: decodeHTML(nameOf(attributes) ?? ''), rows: [] };
      sheets.push(sheet);
      line = 0;
    } else if (ROW_TAGS.has(name)) {
      endRow();
      line = Number(indexOf(attributes)) || line + 1;
    } else if (CELL_TAGS.has(name)) {
      endCell();
      startCell(attributes);
    } else if (name === 'numberformat') {
      styles.set(styleId, numberStyle(0, decodeHTML(formatOf(attributes) ?? '')));
    } else if (name === 'style') styleId = idOf(attributes) ?? '';
    else if (name === 'comment') endCell();
    else if (cell && name === 'data') cell.isNumber = typeOf(attributes) === 'Number';
    else if (cell && name === 'br') cell.text += '\n';
  }

  for (const token of tokensOf(markup, decodeHTML)) {
    if (token.kind === 'open') open(token.name, token.attributes);
    else if (token.kind === 'close' && CELL_TAGS.has(token.name)) endCell();
    else if (token.kind === 'close' && token.name === 'table') endTable();
    else if (token.kind === 'text' && cell) cell.text += token.text;
  }
  endSheet();
  return sheets;
}
