import { open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Windows has no way to flush a folder. Postgres itself does without it there. */
export const canFlushFolders: boolean = process.platform !== 'win32';

const FILES_AT_ONCE = 64;

async function flush(path: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** A new or renamed file outlasts a power cut only once the folder that names it is on disk too. */
export async function flushFolder(folder: string): Promise<void> {
  if (canFlushFolders) await flush(folder, 'r');
}

/** The file appears whole and on disk, or not at all. */
export async function writeDurably(
  file: string,
  content: Uint8Array | Uint8Array[] | AsyncIterable<Uint8Array>,
): Promise<void> {
  const draft = `${file}.${crypto.randomUUID()}.part`;
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  await flushFolder(dirname(file));
}

/**
 * Several at a time, which lets the file system commit them together.
 *
 * @param except The folders whose files are left out.
 */
export async function flushTree(folder: string, except: RegExp): Promise<void> {
  const all = await readdir(folder, { recursive: true, withFileTypes: true });
  const entries = all.filter(({ parentPath }) => !except.test(parentPath));
  while (entries.length > 0) {
    await Promise.all(
      entries.splice(0, FILES_AT_ONCE).map((entry) => {
        const path = join(entry.parentPath, entry.name);
        return entry.isDirectory() ? flushFolder(path) : flush(path, 'r+');
      }),
    );
  }
  await flushFolder(folder);
}
