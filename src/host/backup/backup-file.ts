import { createReadStream } from 'node:fs';
import { decodeBackup, type Entry, type Header } from '#features/backups/server/format.ts';
import { SetupError } from '#server/setup-error.ts';
import { errorCodeOf } from '../listen.ts';

export async function* readBackupFile(file: string): AsyncGenerator<Entry> {
  try {
    yield* decodeBackup(createReadStream(file));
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
