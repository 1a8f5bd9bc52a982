import { decodeXML } from 'entities/decode';
import type { Sheet } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { attribute, tokensOf } from './markup.ts';
import { numberStyle, type NumberStyle } from './number-styles.ts';
import { RowCollector } from './row-collector.ts';
import { readSharedStrings, readWorksheet } from './xlsx-cells.ts';

const idOf = attribute('id');
const nameOf = attribute('name');
const stateOf = attribute('state');
const targetOf = attribute('Target');
const formatIdOf = attribute('numFmtId');
const formatCodeOf = attribute('formatCode');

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

/** `parts` are the files inside the workbook, by their paths in lower case. */
export function readXlsx(parts: ReadonlyMap<string, Uint8Array>): Sheet[] {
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
    const merges = readWorksheet(part(path), workbook, ({ line, cells }) =>
      collector.add(sheet, line, cells),
    );
    collector.carryDown(sheet, merges);
    return sheet;
  });
}
