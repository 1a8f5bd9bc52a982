import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];

/** @type {(file: string) => boolean} */
export const isProgram = (file) => {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
};

/**
 * The first of `names` found in `folders`, by default those of PATH.
 * @type {(names: string[], folders?: string[]) => string | undefined}
 */
export const findProgram = (names, folders = (process.env.PATH ?? '').split(delimiter)) =>
  names
    .flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)))
    .flatMap((file) => SUFFIXES.map((suffix) => file + suffix))
    .find(isProgram);
