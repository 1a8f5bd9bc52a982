import { decodeXML } from 'entities/decode';
import { MAX_COLUMNS, type Cell, type Sheet } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { attribute, tokensOf } from './markup.ts';
import { styled } from './number-styles.ts';
import { RowCollector, type Merge } from './row-collector.ts';

const nameOf = attribute('name');
const styleOf = attribute('style-name');
const displayOf = attribute('display');
const typeOf = attribute('value-type');
const valueOf = attribute('value');

function count(name: string): (attributes: string) => number {
  const read = attribute(name);
  return (attributes) => Math.max(1, Math.floor(Number(read(attributes))) || 1);
}
const rowsOf = count('number-rows-repeated');
const columnsOf = count('number-columns-repeated');
const heightOf = count('number-rows-spanned');

const CELL_TAGS = new Set(['table-cell', 'covered-table-cell']);
const BLANKS: Partial<Record<string, string>> = { p: '\n', 'line-break': '\n', s: ' ', tab: ' ' };
/** `007` and `00.10.586` are references stored as numbers, and `#DIV/0!` is no zero. */
const MEANT_AS_SHOWN = /^(?:0\d[\d./-]*$|#|Err:)/;

function cellOf(attributes: string, text: string): Cell {
  const shown = text.trim();
  const isNumber = ['float', 'currency'].includes(typeOf(attributes) ?? '');
  return isNumber && !MEANT_AS_SHOWN.test(shown) ? styled(Number(valueOf(attributes))) : shown;
}

export const isOpenSpreadsheet = (xml: string): boolean => xml.includes('<office:spreadsheet');

/** The `content.xml` of LibreOffice's own format, or the whole of a flat `.fods`. */
export function readOds(xml: string): Sheet[] {
  if (!/<\/office:document(?:-content)?>$/.test(xml.trimEnd().slice(-40)))
    throw new UnreadableFile('damaged');
  const collector = new RowCollector();
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let styleName = '';
  let sheet: Sheet = { rows: [] };
  let merges: Merge[] = [];
  let row = { line: 1, repeats: 0, cells: [] as Cell[], column: 0 };
  let cell = { attributes: '', text: '' };
  let isInParagraph = false;
  let isInComment = false;

  function open(name: string, attributes: string): void {
    if (name === 'style') styleName = nameOf(attributes) ?? '';
    else if (name === 'table-properties' && displayOf(attributes) === 'false') {
      hiddenStyles.add(styleName);
    } else if (name === 'table') {
      const isHidden = hiddenStyles.has(styleOf(attributes));
      sheet = { name: decodeXML(nameOf(attributes) ?? ''), isHidden, rows: [] };
      sheets.push(sheet);
      merges = [];
      row = { line: 1, repeats: 0, cells: [], column: 0 };
    } else if (name === 'table-row') {
      row = { line: row.line + row.repeats, repeats: rowsOf(attributes), cells: [], column: 0 };
    } else if (CELL_TAGS.has(name)) cell = { attributes, text: '' };
    else if (Object.hasOwn(BLANKS, name)) cell.text += BLANKS[name];
  }

  function endCell(): void {
    const { line, column } = row;
    const value = cellOf(cell.attributes, cell.text);
    row.column = Math.min(column + columnsOf(cell.attributes), MAX_COLUMNS);
    if (value === '') return;
    for (let at = column; at < row.column; at++) row.cells[at] = value;
    const height = heightOf(cell.attributes);
    if (height > 1) merges.push({ column, line, lastLine: line + height - 1 });
  }

  function close(name: string): void {
    if (CELL_TAGS.has(name)) endCell();
    else if (name === 'table') collector.carryDown(sheet, merges);
    // A sheet ends with one empty row, repeated a million times.
    else if (name === 'table-row' && row.cells.length > 0) {
      for (let at = 0; at < row.repeats; at++) collector.add(sheet, row.line + at, row.cells);
    }
  }

  for (const token of tokensOf(xml, decodeXML)) {
    if (token.kind === 'text') cell.text += isInParagraph ? token.text : '';
    else if (token.name === 'annotation') isInComment = token.kind === 'open';
    else if (!isInComment) {
      if (token.name === 'p') isInParagraph = token.kind === 'open';
      if (token.kind === 'open') open(token.name, token.attributes);
      else close(token.name);
    }
  }
  return sheets;
}
