import { UnreadableFile } from '../unreadable-file.ts';
import { viewOf } from './compound-file.ts';

const CONTINUE = 0x3c;
const WIDE = 0x01;
const HAS_PHONETICS = 0x04;
const HAS_RUNS = 0x08;

const utf16 = new TextDecoder('utf-16le');
const windows = new TextDecoder('windows-1252');

/** A cursor over one record of a legacy workbook and the records that continue it. */
export class XlsRecord {
  readonly type: number;
  readonly offset: number;
  readonly #rest: Uint8Array[];
  #bytes: Uint8Array = new Uint8Array();

  constructor(type: number, offset: number, pieces: Uint8Array[]) {
    this.type = type;
    this.offset = offset;
    this.#rest = pieces.toReversed();
  }

  get bytesLeft(): number {
    return this.#rest.reduce((sum, piece) => sum + piece.length, this.#bytes.length);
  }

  /** Up to `count` bytes, stopping at the end of the current piece. */
  #take(count: number): Uint8Array {
    const bytes = this.#bytes.length > 0 ? this.#bytes : this.#rest.pop();
    if (!bytes) throw new UnreadableFile('damaged');
    this.#bytes = bytes.subarray(count);
    return bytes.subarray(0, count);
  }

  skip(count: number): this {
    for (let left = count; left > 0;) left -= this.#take(left).length;
    return this;
  }

  view(count: number): DataView {
    return viewOf(this.#take(count));
  }

  uint8(): number {
    return this.view(1).getUint8(0);
  }

  uint16(): number {
    return this.view(2).getUint16(0, true);
  }

  uint32(): number {
    return this.view(4).getUint32(0, true);
  }

  /** Text as Excel wrote it before 1997. */
  byteText(length: number): string {
    return length === 0 ? '' : windows.decode(this.#take(length));
  }

  /** Text may break across pieces, and each piece says anew how wide its characters are. */
  unicodeText(length: number): string {
    let flags = this.uint8();
    const runBytes = flags & HAS_RUNS ? this.uint16() * 4 : 0;
    const phoneticBytes = flags & HAS_PHONETICS ? this.uint32() : 0;
    let text = '';
    while (text.length < length) {
      if (this.#bytes.length === 0) flags = this.uint8();
      const left = length - text.length;
      text += utf16.decode(flags & WIDE ? this.#take(left * 2) : new Uint16Array(this.#take(left)));
    }
    this.skip(runBytes + phoneticBytes);
    return text;
  }
}

export function* recordsOf(stream: Uint8Array): Generator<XlsRecord> {
  const view = viewOf(stream);
  for (let at = 0; at + 4 <= stream.length;) {
    const offset = at;
    const pieces: Uint8Array[] = [];
    do {
      const end = at + 4 + view.getUint16(at + 2, true);
      pieces.push(stream.subarray(at + 4, end));
      at = end;
    } while (at + 4 <= stream.length && view.getUint16(at, true) === CONTINUE);
    yield new XlsRecord(view.getUint16(offset, true), offset, pieces);
  }
}
