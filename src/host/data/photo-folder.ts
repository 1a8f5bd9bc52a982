import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PhotoStore } from '#server/photos/photo-store.ts';
import { readIfPresent } from './data-folder.ts';
import { writeDurably } from './flush.ts';

export function photoFolder(dataDir: string): PhotoStore {
  const folder = join(dataDir, 'photos');
  // Encoded, so that no key can name a file outside the folder.
  const fileFor = (key: string): string =>
    join(folder, encodeURIComponent(key).replace(/^\./, '%2E'));
  return {
    // On disk before any committed row can name it.
    async put(key, bytes) {
      await mkdir(folder, { recursive: true });
      await writeDurably(fileFor(key), bytes);
    },
    get: (key) => readIfPresent(fileFor(key)),
    delete: (key) => rm(fileFor(key), { force: true }),
    async keys() {
      const files = existsSync(folder) ? await readdir(folder) : [];
      return files.filter((file) => !file.endsWith('.part')).map(decodeURIComponent);
    },
  };
}
