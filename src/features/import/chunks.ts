export const ROWS_PER_CHUNK = 2_000;
/** Netlify takes 6 MB in a request and gives as much in a reply, once it has encoded them. */
export const BYTES_PER_CHUNK = 3 * 1024 * 1024;
/** Room for the largest file that the reader opens. */
export const MAX_CHUNKS = 100;

const encoder = new TextEncoder();

export function jsonBytes(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length + 1;
}

/** The items in order, in runs that keep to both limits. One that is too large travels alone. */
export function* inChunks<Item>(
  items: readonly Item[],
  bytesOf: (item: Item) => number = jsonBytes,
  most = { items: ROWS_PER_CHUNK, bytes: BYTES_PER_CHUNK },
): Generator<Item[], undefined> {
  let chunk: Item[] = [];
  let chunkBytes = 0;
  for (const item of items) {
    const bytes = bytesOf(item);
    if (chunk.length === most.items || (chunk.length > 0 && chunkBytes + bytes > most.bytes)) {
      yield chunk;
      chunk = [];
      chunkBytes = 0;
    }
    chunk.push(item);
    chunkBytes += bytes;
  }
  if (chunk.length > 0) yield chunk;
}
