import { blobPhotoStore, type BlobCredentials } from '../photos/blob-photo-store.ts';
import { PIECE_BYTES, type BackupStore } from './backup-store.ts';

async function* inPieces(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    for (size += chunk.length; size >= PIECE_BYTES; size -= PIECE_BYTES) {
      const joined = Buffer.concat(held);
      yield joined.subarray(0, PIECE_BYTES);
      held = [joined.subarray(PIECE_BYTES)];
    }
  }
  if (size > 0) yield Buffer.concat(held);
}

/** A store of its own, apart from the photos. Each piece is a blob, so none is ever read whole. */
export function blobBackupStore(credentials?: BlobCredentials): BackupStore {
  const blobs = blobPhotoStore('backups', credentials);
  const nameIn = (key: string): string => key.slice(0, key.lastIndexOf('/'));
  return {
    async write(name, bytes) {
      let index = 0;
      for await (const piece of inPieces(bytes)) await blobs.put(`${name}/${index++}`, piece);
    },
    readPiece: (name, index) => blobs.get(`${name}/${index}`),
    names: async () => [...new Set((await blobs.keys()).map(nameIn))],
    async delete(name) {
      for (const key of await blobs.keys()) if (nameIn(key) === name) await blobs.delete(key);
    },
  };
}
