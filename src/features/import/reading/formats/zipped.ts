import { unzipSync } from 'fflate';
import type { Sheet } from '../sheet.ts';
import { MAX_FILE_BYTES, UnreadableFile } from '../unreadable-file.ts';
import { isOpenSpreadsheet, readOds } from './ods.ts';
import { readXlsx } from './xlsx.ts';

const XLSX_PART = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/)?[^/]+\.xml)$/;
const ODS_PART = /^(?:content|meta-inf\/manifest)\.xml$/;

/** Each part is inflated into a buffer of its declared size, so a lie gains no memory. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  const pathOf = (name: string): string => name.replaceAll('\\', '/').toLowerCase();
  let unpackedBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (![XLSX_PART, ODS_PART].some((part) => part.test(pathOf(name)))) return false;
      unpackedBytes += Math.max(size, originalSize);
      if (unpackedBytes > MAX_FILE_BYTES) throw new UnreadableFile('too-large');
      return true;
    },
  });
  return new Map(Object.entries(parts).map(([name, part]) => [pathOf(name), part]));
}

/** An .xlsx and an .ods are both ZIP archives, told apart by what they hold. */
export function readZipped(bytes: Uint8Array): Sheet[] {
  const parts = unpack(bytes);
  if (parts.has('xl/workbook.xml')) return readXlsx(parts);

  const textOf = (path: string): string => new TextDecoder().decode(parts.get(path));
  if (textOf('meta-inf/manifest.xml').includes(':encryption-data'))
    throw new UnreadableFile('encrypted');
  const content = textOf('content.xml');
  if (!isOpenSpreadsheet(content)) throw new UnreadableFile('unknown-format');
  return readOds(content);
}
