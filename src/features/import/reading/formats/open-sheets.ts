import { shareOf, type Sheet } from '../sheet.ts';
import { MAX_FILE_BYTES, UnreadableFile } from '../unreadable-file.ts';
import { readCsv, splitIfOneColumn } from './csv.ts';
import { decodeText } from './decode-text.ts';
import { readMarkupTables } from './markup-tables.ts';
import { isOpenSpreadsheet, readOds } from './ods.ts';
import { readXls, readXlsStream } from './xls.ts';
import { readZipped } from './zipped.ts';

/** By their first bytes, in hexadecimal. A file's extension says little about what it is. */
const WORKBOOKS = [
  { signature: /^504b0304/, read: readZipped },
  { signature: /^d0cf11e0/, read: readXls },
  { signature: /^09(?:0004|0[248](?:06|08|10))00/, read: readXlsStream },
];

/** A tag before any separator: a CSV's descriptions may hold HTML too, but further on. */
const MARKUP = /^[^<;\t|,"]*<[a-z!?]/i;
const WEB_PAGE = /^\s*<(?:\?xml|!doctype|html|head|meta|style|body|div)/i;
const TABLE = /<(?:\w+:)?(?:table|tr)[\s>]/i;
const OTHER_DOCUMENT = /^\s*(?:%PDF|\{\\rtf|\[?\s*\{\s*")/;

function isBinary(text: string): boolean {
  const isControl = (letter: string): boolean =>
    letter < ' ' && !'\0\t\n\r\f\u001a\u001b'.includes(letter);
  return shareOf(text.slice(0, 2_000).split(''), isControl) > 0.02;
}

function readAnyFormat(bytes: Uint8Array): Sheet[] {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0'));
  const workbook = WORKBOOKS.find(({ signature }) => signature.test(start.join('')));
  if (workbook) {
    try {
      return workbook.read(bytes);
    } catch (cause) {
      throw cause instanceof UnreadableFile ? cause : new UnreadableFile('damaged', { cause });
    }
  }
  const text = decodeText(bytes);
  const opening = text.slice(0, 1_000);
  if (isBinary(text) || OTHER_DOCUMENT.test(opening)) throw new UnreadableFile('unknown-format');
  const isMarkup = MARKUP.test(opening.trimStart());
  if (isMarkup && isOpenSpreadsheet(text)) return readOds(text);
  if (isMarkup && TABLE.test(text)) return readMarkupTables(text);
  if (WEB_PAGE.test(opening)) throw new UnreadableFile('unknown-format');
  return [readCsv(text)];
}

/** The sheets that hold something. Delimited text is one sheet. */
export function openSheets(bytes: Uint8Array): Sheet[] {
  if (bytes.length > MAX_FILE_BYTES) throw new UnreadableFile('too-large');
  const sheets = readAnyFormat(bytes).filter((sheet) => sheet.rows.length > 0);
  if (sheets.length === 0) throw new UnreadableFile('empty');
  return sheets.map(splitIfOneColumn);
}
