import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { PIECE_BYTES, type BackupStore } from '#server/backups/backup-store.ts';
import { unlessMissing } from './data-folder.ts';
import { writeDurably } from './flush.ts';

/** Each backup is one file, which `alicerce restore` opens as it is. */
export function backupFolder(dataDir: string): BackupStore {
  const folder = join(dataDir, 'backups');
  return {
    async write(name, bytes) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeDurably(join(folder, name), bytes);
    },
    async readPiece(name, index) {
      const start = index * PIECE_BYTES;
      const range = { start, end: start + PIECE_BYTES - 1 };
      const piece = await unlessMissing(buffer(createReadStream(join(folder, name), range)));
      return piece?.length ? piece : null;
    },
    names: async () => (existsSync(folder) ? readdir(folder) : []),
    delete: (name) => rm(join(folder, name), { force: true }),
  };
}
