import type { Cell } from '../sheet.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { styled, type NumberStyle } from './number-styles.ts';
import type { XlsRecord } from './xls-record.ts';

export interface XlsWorkbook {
  strings: string[];
  styles: NumberStyle[];
  readText: (record: XlsRecord, length: number) => string;
}

/** Reads what follows a record's row and column: the cells from that column on. */
type CellReader = (record: XlsRecord, workbook: XlsWorkbook) => Cell[];

const ERROR = '#VALUE!';

/** Thirty bits of an integer or of a float, which may stand for hundredths. */
function packedNumber(record: XlsRecord, { styles }: XlsWorkbook): Cell {
  const style = styles[record.uint16()];
  const bits = record.uint32();
  const float = new DataView(new ArrayBuffer(8));
  float.setUint32(0, bits & ~3);
  const value = bits & 2 ? bits >> 2 : float.getFloat64(0);
  return styled(bits & 1 ? value / 100 : value, style);
}

const label: CellReader = (record, { readText }) => [readText(record, record.skip(2).uint16())];

/** The last result. When it is text, it comes in a record of its own. */
const formula: CellReader = (record, { styles }) => {
  const style = styles[record.uint16()];
  const result = record.view(8);
  if (result.getUint16(6) !== 0xffff) return [styled(result.getFloat64(0, true), style)];
  return [['', String(result.getUint8(2) === 1), ERROR][result.getUint8(0)] ?? ''];
};

/** By record type, as [MS-XLS] numbers them. */
export const CELL_READERS: Readonly<Record<number, CellReader>> = {
  // Excel 2's integer, number and label, which old report generators still write.
  0x0002: (record) => [record.skip(3).uint16()],
  0x0003: (record) => [styled(record.skip(3).view(8).getFloat64(0, true))],
  0x0004: (record) => [record.byteText(record.skip(3).uint8())],

  0x0006: formula,
  0x0206: formula,
  0x0406: formula,
  0x00d6: label,
  0x0204: label,
  0x00fd: (record, { strings }) => {
    const text = strings[record.skip(2).uint32()];
    if (text === undefined) throw new UnreadableFile('damaged');
    return [text];
  },
  0x0203: (record, { styles }) => {
    const style = styles[record.uint16()];
    return [styled(record.view(8).getFloat64(0, true), style)];
  },
  0x027e: (record, workbook) => [packedNumber(record, workbook)],
  0x00bd: (record, workbook) =>
    Array.from({ length: Math.floor(record.bytesLeft / 6) }, () => packedNumber(record, workbook)),
  0x0205: (record) => {
    const value = record.skip(2).uint8();
    return [record.uint8() === 0 ? String(value === 1) : ERROR];
  },
};
