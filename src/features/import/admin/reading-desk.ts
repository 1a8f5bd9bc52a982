import { inChunks } from '../chunks.ts';
import type { PhotoOwner } from '../match-photos.ts';
import type { Choices, PriceList, ProductRow, Reading, Unreadable } from '../reading/price-list.ts';
import { openPriceList, type OpenPriceList } from '../reading/read-price-list.ts';
import { MAX_FILE_BYTES } from '../reading/unreadable-file.ts';

/** A price list without its rows, which are too many to hand to the page at once. */
export interface ListSummary extends Omit<PriceList, 'rows'> {
  rowCount: number;
  photoOwners: PhotoOwner[];
  /** The file's `Sheet[]` as JSON. The server may yet reject a row, when the reader is long gone. */
  sheets: Blob;
}

/** One file being read, a step at a time. It lives in a Web Worker. */
export class ReadingDesk {
  #opened: OpenPriceList | undefined;
  #chunks: Iterator<ProductRow[], undefined> | undefined;

  async open(file: Blob): Promise<Unreadable | { status: 'open'; header: string[] }> {
    // One byte past the limit is enough for the reader to refuse a file of any size.
    const opened = openPriceList(
      new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()),
    );
    if (opened.status === 'unreadable') return opened;
    this.#opened = opened;
    return { status: 'open', header: opened.header };
  }

  read(
    choices: Choices,
  ): Exclude<Reading, { status: 'read' }> | ({ status: 'read' } & ListSummary) {
    if (!this.#opened) throw new Error('No file is open.');
    const reading = this.#opened.read(choices);
    if (reading.status !== 'read') return reading;

    const { rows, ...summary } = reading;
    this.#chunks = inChunks(rows);
    return {
      ...summary,
      rowCount: rows.length,
      photoOwners: rows.map(({ changes, photoName }) => ({
        reference: changes.reference,
        photoName,
      })),
      sheets: new Blob([JSON.stringify(this.#opened.sheets)]),
    };
  }

  /** Undefined after the last. */
  nextChunk(): ProductRow[] | undefined {
    return this.#chunks?.next().value;
  }
}
