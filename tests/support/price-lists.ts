import { strToU8, zipSync } from 'fflate';
import type { Choices } from '#features/import/reading/price-list.ts';
import { openPriceList } from '#features/import/reading/read-price-list.ts';

export type File = string | string[] | Uint8Array;

export function bytesOf(file: File) {
  return file instanceof Uint8Array ? file : strToU8([file].flat().join('\n'));
}

export function readPriceList(bytes: Uint8Array, choices: Choices = {}) {
  const list = openPriceList(bytes);
  return list.status === 'open' ? list.read(choices) : list;
}

/** Reads a file that must be readable. `products` are its rows without their lines. */
export function read(file: File, choices?: Choices) {
  const reading = readPriceList(bytesOf(file), choices);
  if (reading.status !== 'read') throw new Error(`Not read: ${JSON.stringify(reading)}`);
  return { ...reading, products: reading.rows.map((row) => row.changes) };
}

export function pricesIn(file: File, choices?: Choices) {
  return read(file, choices).products.map((product) => product.priceCents);
}

export function questionAbout(file: File, choices?: Choices) {
  const reading = readPriceList(bytesOf(file), choices);
  return reading.status === 'ambiguous' ? reading.question : undefined;
}

export function refusalOf(file: File) {
  const reading = readPriceList(bytesOf(file));
  return reading.status === 'unreadable' ? reading.code : undefined;
}

export const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16LE with no BOM': (text: string) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text: string) => Buffer.from(text, 'latin1'),
};

type Grid = (string | number)[][];

function worksheetOf(rows: Grid) {
  const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const cellOf = (cell: string | number) =>
    typeof cell === 'number'
      ? `<c><v>${cell}</v></c>`
      : `<c t="inlineStr"><is><t>${escape(cell)}</t></is></c>`;
  const body = rows.map((cells) => `<row>${cells.map(cellOf).join('')}</row>`).join('');
  return `<worksheet><sheetData>${body}</sheetData></worksheet>`;
}

/** A bare .xlsx with these sheets. `parts` replaces or adds files inside it. */
export function xlsxOf(
  sheets: Record<string, Grid>,
  { hidden = '', parts = {} }: { hidden?: string; parts?: Record<string, string> } = {},
) {
  const names = Object.keys(sheets);
  const entries = names.map(
    (name, at) =>
      `<sheet name="${name}" state="${name === hidden ? 'hidden' : 'visible'}" r:id="r${at}"/>`,
  );
  const links = names.map(
    (_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`,
  );
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/worksheets/sheet${at}.xml`, worksheetOf(rows)]),
    ),
    ...parts,
  };
  const encoded = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(encoded), { level: 1 });
}
