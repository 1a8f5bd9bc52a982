import { pipeline, Readable, Writable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import type { BackupCounts } from '../contracts.ts';

// A backup is gzipped JSON, one entry a line: a header, rows, photos, and an end mark. It can be
// written and read without holding more than one line in memory.

export const FORMAT_VERSION = 1;

const entrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('alicerce-backup'),
    format: z.int(),
    createdAt: z.string(),
    /** How many migrations the database had been through. */
    migrations: z.int().positive(),
  }),
  z.object({ kind: z.literal('rows'), table: z.string(), rows: z.array(z.unknown()) }),
  z.object({ kind: z.literal('photo'), key: z.string(), base64: z.string() }),
  z.object({ kind: z.literal('end') }),
]);

export type Entry = z.output<typeof entrySchema>;
export type Header = Extract<Entry, { kind: 'alicerce-backup' }>;
export type WriteEntry = (entry: Entry) => Promise<void>;

export function countInto(counts: BackupCounts, entry: Entry): void {
  if (entry.kind === 'photo') counts.photos++;
  if (entry.kind === 'rows' && (entry.table === 'products' || entry.table === 'orders')) {
    counts[entry.table] += entry.rows.length;
  }
}

/** Hands `keep` the bytes of what `fill` writes. If either fails, so does the other. */
export async function encodeBackup<Result>(
  fill: (write: WriteEntry) => Promise<Result>,
  keep: (bytes: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<Result> {
  const gzip = createGzip();
  const lines = Writable.toWeb(gzip).getWriter();

  async function writeAll(): Promise<Result> {
    const result = await fill((entry) => lines.write(Buffer.from(`${JSON.stringify(entry)}\n`)));
    await lines.close();
    return result;
  }

  const work = [writeAll(), keep(gzip)] as const;
  try {
    return (await Promise.all(work))[0];
  } finally {
    gzip.destroy();
    await Promise.allSettled(work);
  }
}

/** Not `readline`, which also breaks at U+2028, a character that a description may hold. */
async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  // A failure at either end is thrown by the loop below.
  pipeline(Readable.from(bytes, { objectMode: false }), text, () => {});
  let unfinished = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [first = '', ...rest] = chunk.split('\n');
    unfinished += first;
    for (const line of rest) {
      yield unfinished;
      unfinished = line;
    }
  }
}

/** Gzip checks its sum at the end, so only a backup that is read to the end is known to be whole. */
export async function* decodeBackup(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  for await (const line of linesOf(bytes)) yield entrySchema.parse(JSON.parse(line));
}
