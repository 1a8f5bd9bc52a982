import { join } from 'node:path';
import type { PhotoStore } from '#server/photos/photo-store.ts';
import { readIfPresent, writeWhole } from './data-folder.ts';

export function photoFolder(dataDir: string): PhotoStore {
  // Encoded, so that no key can name a file outside the folder.
  const fileFor = (key: string): string =>
    join(dataDir, 'photos', encodeURIComponent(key).replace(/^\./, '%2E'));
  return {
    put: (key, bytes) => writeWhole(fileFor(key), bytes),
    get: (key) => readIfPresent(fileFor(key)),
  };
}
