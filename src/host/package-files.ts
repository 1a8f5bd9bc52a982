import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** This module runs from src/host in development and from somewhere under build/ otherwise. */
function packageRootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : packageRootAbove(dirname(folder));
}

export const packageRoot: string = packageRootAbove(import.meta.dirname);

export const packageFiles = {
  migrations: join(packageRoot, 'drizzle'),
  staticFiles: join(packageRoot, 'dist'),
  compressedFiles: join(packageRoot, 'build/compressed'),
  pageFunction: join(packageRoot, 'build/pages/ssr.mjs'),
  functions: join(packageRoot, 'build/functions'),
  databaseThread: join(packageRoot, 'build/database-thread.mjs'),
} as const;
