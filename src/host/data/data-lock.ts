import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { SetupError } from '#server/setup-error.ts';

const SQLITE_BUSY = 5;

export class DataInUse extends SetupError {
  constructor(dataDir: string) {
    super(`Another Alicerce process is using ${dataDir}; stop it, or set another DATA_DIR.`);
  }
}

/**
 * Two processes on one PGlite folder raise no error and lose rows, so one must own it. SQLite is
 * Node's only way to a real file lock, which the system frees when its owner dies, however it dies:
 * there is no stale lock to detect and no process id to be mistaken about.
 *
 * @returns The function that lets go. Keep it: the lock lasts only as long as it is referenced.
 */
export function lockData(dataDir: string): () => void {
  const lock = new DatabaseSync(join(dataDir, 'lock'));
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
  } catch (error) {
    lock.close();
    const isBusy = error instanceof Error && 'errcode' in error && error.errcode === SQLITE_BUSY;
    throw isBusy ? new DataInUse(dataDir) : error;
  }
  return () => lock.close();
}
