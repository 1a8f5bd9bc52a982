/** A function's reply holds 6 MB, and binary grows by a third on its way out. */
export const PIECE_BYTES = 4_000_000;

/** Private: no route serves it but the owner's download. A file is written once and never changed. */
export interface BackupStore {
  write: (name: string, bytes: AsyncIterable<Uint8Array> | Uint8Array[]) => Promise<void>;
  /** Every piece but the last has `PIECE_BYTES`. Null past the end, and for a file that is not there. */
  readPiece: (name: string, index: number) => Promise<Uint8Array<ArrayBuffer> | null>;
  /** Also of what an interrupted write left behind. */
  names: () => Promise<string[]>;
  delete: (name: string) => Promise<void>;
}

export async function* readStored(
  store: BackupStore,
  name: string,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for (let index = 0; ; index++) {
    const piece = await store.readPiece(name, index);
    if (piece) yield piece;
    if (piece?.length !== PIECE_BYTES) return;
  }
}
