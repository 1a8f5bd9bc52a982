import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** An installed copy ships its build and no source. */
export const isCheckout = existsSync(join(root, 'src'));

/** Where programs fetched for Alicerce live. An installed copy's own folder may be read-only. */
export const toolsFolder = isCheckout ? join(root, '.tools') : join(userCache(), 'alicerce');

function userCache() {
  const chosen = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA;
  return chosen || join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}
