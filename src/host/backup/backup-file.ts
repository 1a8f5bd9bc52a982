import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { SetupError } from '#server/setup-error.ts';
import { errorCodeOf } from '../listen.ts';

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

/** The file appears whole and flushed to disk, or not at all. */
export async function writeBackupFile(
  file: string,
  fill: (write: (entry: Entry) => Promise<void>) => Promise<void>,
): Promise<void> {
  const draft = `${file}.${crypto.randomUUID()}.part`;
  const gzip = createGzip();
  const written = pipeline(gzip, createWriteStream(draft, { mode: 0o600, flush: true }));
  const lines = Writable.toWeb(gzip).getWriter();

  async function writeAll(): Promise<void> {
    await fill((entry) => lines.write(Buffer.from(`${JSON.stringify(entry)}\n`)));
    await lines.close();
  }

  try {
    await Promise.all([written, writeAll()]);
    await rename(draft, file);
  } finally {
    gzip.destroy();
    await rm(draft, { force: true });
  }
}

/** Not `readline`, which also breaks at U+2028, a character that a description may hold. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const source = createReadStream(file);
  const text = createGunzip().setEncoding('utf8');
  source.on('error', (error) => text.destroy(error)).pipe(text);
  try {
    let unfinished = '';
    for await (const chunk of text as AsyncIterable<string>) {
      const [first = '', ...rest] = chunk.split('\n');
      unfinished += first;
      for (const line of rest) {
        yield unfinished;
        unfinished = line;
      }
    }
  } finally {
    source.destroy();
  }
}

export async function* readBackupFile(file: string): AsyncGenerator<Entry> {
  try {
    for await (const line of linesOf(file)) yield entrySchema.parse(JSON.parse(line));
  } catch (cause) {
    const problem =
      errorCodeOf(cause) === 'ENOENT'
        ? 'does not exist'
        : 'is damaged, or is not an Alicerce backup';
    throw new SetupError(`${file} ${problem}.`, { cause });
  }
}

export async function readHeader(file: string): Promise<Header> {
  for await (const entry of readBackupFile(file)) {
    if (entry.kind === 'alicerce-backup') return entry;
    break;
  }
  throw new SetupError(`${file} is not an Alicerce backup.`);
}

/** Reads to the end, which is where gzip checks its sum. */
export async function checkWhole(file: string): Promise<void> {
  let last: Entry | undefined;
  for await (const entry of readBackupFile(file)) last = entry;
  if (last?.kind !== 'end') throw new SetupError(`${file} is incomplete.`);
}
