import { decodeXML } from 'entities/decode';
import { unzipSync } from 'fflate';
import { RowCollector, type Sheet } from '../sheet.ts';
import { MAX_FILE_BYTES, UnreadableFile } from '../unreadable-file.ts';
import { attribute, tokensOf } from './markup.ts';
import { numberStyle, type NumberStyle } from './number-styles.ts';
import { readSharedStrings, readWorksheet } from './xlsx-cells.ts';

const NEEDED_PART = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/)?[^/]+\.xml)$/;

const idOf = attribute('id');
const nameOf = attribute('name');
const stateOf = attribute('state');
const targetOf = attribute('Target');
const formatIdOf = attribute('numFmtId');
const formatCodeOf = attribute('formatCode');

/** Each part is inflated into a buffer of its declared size, so a lie gains no memory. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  const pathOf = (name: string): string => name.replaceAll('\\', '/').toLowerCase();
  let unpackedBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!NEEDED_PART.test(pathOf(name))) return false;
      unpackedBytes += Math.max(size, originalSize);
      if (unpackedBytes > MAX_FILE_BYTES) throw new UnreadableFile('too-large');
      return true;
    },
  });
  return new Map(Object.entries(parts).map(([name, part]) => [pathOf(name), part]));
}

/** The attributes of each element of that name. */
function elements(xml: string, name: string): string[] {
  return [...tokensOf(xml, decodeXML)].flatMap((token) =>
    token.kind === 'open' && token.name === name ? [token.attributes] : [],
  );
}

function readStyles(xml: string): NumberStyle[] {
  const codes = new Map(
    elements(xml, 'numfmt').map((format) => [
      formatIdOf(format),
      decodeXML(formatCodeOf(format) ?? ''),
    ]),
  );
  const cellFormats = xml.split('cellXfs')[1] ?? '';
  return elements(cellFormats, 'xf')
    .map(formatIdOf)
    .map((id) => numberStyle(Number(id), codes.get(id)));
}

export function readXlsx(bytes: Uint8Array): Sheet[] {
  const parts = unpack(bytes);
  if (!parts.has('xl/workbook.xml')) throw new UnreadableFile('unknown-format');
  const part = (path: string): string => new TextDecoder().decode(parts.get(`xl/${path}`));

  const paths = new Map(
    elements(part('_rels/workbook.xml.rels'), 'relationship').map((link) => [
      idOf(link),
      targetOf(link)
        ?.toLowerCase()
        .replace(/^\/?xl\//, ''),
    ]),
  );
  const workbook = {
    strings: readSharedStrings(part('sharedstrings.xml')),
    styles: readStyles(part('styles.xml')),
  };
  const collector = new RowCollector();

  return elements(part('workbook.xml'), 'sheet').map((entry) => {
    const sheet: Sheet = {
      name: decodeXML(nameOf(entry) ?? ''),
      isHidden: /hidden/i.test(stateOf(entry) ?? ''),
      rows: [],
    };
    const path = paths.get(idOf(entry));
    if (path === undefined) throw new UnreadableFile('damaged');
    paths.delete(idOf(entry));
    if (path.startsWith('chartsheets/')) return sheet;
    for (const { line, cells } of readWorksheet(part(path), workbook))
      collector.add(sheet, line, cells);
    return sheet;
  });
}
