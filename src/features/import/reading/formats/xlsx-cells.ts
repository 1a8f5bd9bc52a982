import { decodeXML } from 'entities/decode';
import { MAX_COLUMNS, type Cell, type SheetRow } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { attribute, tokensOf } from './markup.ts';
import { styled, type NumberStyle } from './number-styles.ts';

interface Workbook {
  strings: readonly string[];
  styles: readonly NumberStyle[];
}

const addressOf = attribute('r');
const typeOf = attribute('t');
const styleOf = attribute('s');

/** Excel writes a character that XML forbids as `_x000D_`. */
function decode(text: string): string {
  return decodeXML(text).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = '';
  let isInText = false;
  for (const token of tokensOf(xml, decode)) {
    if (token.kind === 'text') text += isInText ? token.text : '';
    else if (token.name === 't') isInText = token.kind === 'open';
    else if (token.name === 'si' && token.kind === 'open') text = '';
    else if (token.name === 'si') strings.push(text);
  }
  return strings;
}

/** `C7` is column 2. */
function columnOf(address: string): number {
  const letters = address.replace(/\d/g, '').toUpperCase().split('');
  return letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellOf(attributes: string, value: string, hasFormula: boolean, workbook: Workbook): Cell {
  const type = typeOf(attributes) ?? 'n';
  // A formula written by a program, and never opened in a spreadsheet, has no result yet.
  if (value === '') return hasFormula && type === 'n' ? '#CALC!' : '';
  if (type === 'n') return styled(Number(value), workbook.styles[Number(styleOf(attributes) ?? 0)]);
  if (type === 'b') return String(value === '1');
  if (type !== 's') return value;
  const shared = workbook.strings[Number(value)];
  if (shared === undefined) throw new UnreadableFile('damaged');
  return shared;
}

export function* readWorksheet(xml: string, workbook: Workbook): Generator<SheetRow> {
  if (!xml.trimEnd().endsWith('worksheet>')) throw new UnreadableFile('damaged');
  let row: SheetRow = { line: 0, cells: [] };
  let cell = { column: -1, attributes: '', value: '', hasFormula: false };
  let isInValue = false;

  for (const token of tokensOf(xml, decode)) {
    if (token.kind === 'text') cell.value += isInValue ? token.text : '';
    else if (token.name === 'v' || token.name === 't') isInValue = token.kind === 'open';
    else if (token.name === 'f') cell.hasFormula = true;
    else if (token.name === 'c' && token.kind === 'open') {
      const address = addressOf(token.attributes);
      const column = address ? columnOf(address) : cell.column + 1;
      cell = { column, attributes: token.attributes, value: '', hasFormula: false };
    } else if (token.name === 'c' && cell.column < MAX_COLUMNS) {
      row.cells[cell.column] = cellOf(cell.attributes, cell.value, cell.hasFormula, workbook);
    } else if (token.name === 'row' && token.kind === 'open') {
      row = { line: Number(addressOf(token.attributes)) || row.line + 1, cells: [] };
      cell.column = -1;
    } else if (token.name === 'row') yield row;
  }
}
