import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { SetupError } from '#server/setup-error.ts';
import { errorCodeOf } from '../listen.ts';

/** Creates the folder if need be, for its owner's eyes only, and returns its full path. */
export function openDataFolder(path: string): string {
  const folder = resolve(path);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new SetupError(`DATA_DIR must be a folder you can write to, and ${folder} is not.`, {
      cause,
    });
  }
  return folder;
}

export function embeddedDatabaseFolder(dataDir: string): string {
  return join(dataDir, 'database');
}

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(embeddedDatabaseFolder(dataDir));
}

/** Made once and kept, so that a restart signs nobody out. */
export function keptAuthSecret(dataDir: string): string {
  const file = join(dataDir, 'auth-secret');
  const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (kept) return kept;

  const secret = randomBytes(32).toString('base64url');
  writeFileSync(file, secret, { mode: 0o600 });
  return secret;
}

/** A reader, or a crash, sees the old file or the new one and never half of it. */
export async function writeWhole(file: string, content: string | Uint8Array): Promise<void> {
  if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true });
  const draft = `${file}.${crypto.randomUUID()}.part`;
  await writeFile(draft, content, { mode: 0o600 });
  await rename(draft, file);
}

/** Null if there is no such file. Looking first would not do: it may be removed just after. */
export async function unlessMissing<Content>(reading: Promise<Content>): Promise<Content | null> {
  try {
    return await reading;
  } catch (error) {
    if (errorCodeOf(error) === 'ENOENT') return null;
    throw error;
  }
}

export function readIfPresent(file: string): Promise<Buffer<ArrayBuffer> | null> {
  return unlessMissing(readFile(file));
}
