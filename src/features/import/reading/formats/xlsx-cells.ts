import { decodeXML } from 'entities/decode';
import { digitsOf } from '#lib/text.ts';
import { MAX_COLUMNS, type Cell, type SheetRow } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { attribute, tokensOf, type Token } from './markup.ts';
import { styled, type NumberStyle } from './number-styles.ts';
import type { Merge } from './row-collector.ts';

interface Workbook {
  strings: readonly string[];
  styles: readonly NumberStyle[];
}

const addressOf = attribute('r');
const typeOf = attribute('t');
const rangeOf = attribute('ref');
const styleOf = attribute('s');

/** Excel writes a character that XML forbids as `_x000D_`. */
function decode(text: string): string {
  return decodeXML(text).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** Without the phonetic runs, which spell a text out and are no part of it. */
function* shownTokensOf(xml: string): Generator<Token> {
  let isPhonetic = false;
  for (const token of tokensOf(xml, decode)) {
    if (token.kind !== 'text' && token.name === 'rph') isPhonetic = token.kind === 'open';
    else if (!isPhonetic) yield token;
  }
}

export function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = '';
  let isInText = false;
  for (const token of shownTokensOf(xml)) {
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

/** `v` and `t` are the texts of its elements of those names: its value, and its inline text. */
interface StoredCell {
  column: number;
  attributes: string;
  v: string;
  t: string;
  hasFormula: boolean;
}

function cellOf(
  { attributes, v: value, t: inline, hasFormula }: StoredCell,
  workbook: Workbook,
): Cell {
  const type = typeOf(attributes) ?? 'n';
  // Some programs write both, and the type says which of them a spreadsheet shows.
  if (inline !== '' && (type === 'inlineStr' || value === '')) return inline;
  // A formula written by a program, and never opened in a spreadsheet, has no result yet.
  if (value === '') return hasFormula && type === 'n' ? '#CALC!' : '';
  if (type === 'n') return styled(Number(value), workbook.styles[Number(styleOf(attributes) ?? 0)]);
  if (type === 'b') return String(value === '1');
  if (type !== 's') return value;
  const shared = workbook.strings[Number(value)];
  if (shared === undefined) throw new UnreadableFile('damaged');
  return shared;
}

/** `C2:D5` */
function mergeOf(range: string): Merge {
  const [first = '', last = first] = range.split(':');
  const lineOf = (address: string): number => Number(digitsOf(address));
  return { column: columnOf(first), line: lineOf(first), lastLine: lineOf(last) };
}

/** Hands over each row as it is read, and returns the merged cells, which are listed after them. */
export function readWorksheet(
  xml: string,
  workbook: Workbook,
  onRow: (row: SheetRow) => void,
): Merge[] {
  if (!xml.trimEnd().endsWith('worksheet>')) throw new UnreadableFile('damaged');
  const merges: Merge[] = [];
  let row: SheetRow = { line: 0, cells: [] };
  let cell: StoredCell = { column: -1, attributes: '', v: '', t: '', hasFormula: false };
  let inside: 'v' | 't' | undefined;

  for (const token of shownTokensOf(xml)) {
    if (token.kind === 'text') {
      if (inside) cell[inside] += token.text;
    } else if (token.name === 'v' || token.name === 't') {
      inside = token.kind === 'open' ? token.name : undefined;
    } else if (token.name === 'f') cell.hasFormula = true;
    else if (token.name === 'c' && token.kind === 'open') {
      const address = addressOf(token.attributes);
      const column = address ? columnOf(address) : cell.column + 1;
      cell = { column, attributes: token.attributes, v: '', t: '', hasFormula: false };
    } else if (token.name === 'c' && cell.column < MAX_COLUMNS) {
      row.cells[cell.column] = cellOf(cell, workbook);
    } else if (token.name === 'row' && token.kind === 'open') {
      row = { line: Number(addressOf(token.attributes)) || row.line + 1, cells: [] };
      cell.column = -1;
    } else if (token.name === 'row') onRow(row);
    else if (token.name === 'mergecell' && token.kind === 'open') {
      merges.push(mergeOf(rangeOf(token.attributes) ?? ''));
    }
  }
  return merges;
}
