import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { PIECE_BYTES, type BackupStore } from '#server/backups/backup-store.ts';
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
      const file = join(folder, name);
      if (!existsSync(file)) return null;
      const start = index * PIECE_BYTES;
      const piece = await buffer(createReadStream(file, { start, end: start + PIECE_BYTES - 1 }));
      return piece.length > 0 ? piece : null;
    },
    names: async () => (existsSync(folder) ? readdir(folder) : []),
    delete: (name) => rm(join(folder, name), { force: true }),
  };
}
