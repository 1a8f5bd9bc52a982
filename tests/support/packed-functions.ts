import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { zipFunctions, type FunctionResult } from '@netlify/zip-it-and-ship-it';
import { unzipSync } from 'fflate';
import { packageFiles, packageRoot } from '#host/package-files.ts';
import type { Variables } from './processes.ts';

export type PackedFunction = FunctionResult & { entry: string; files: Record<string, Uint8Array> };

/** Zips every function with Netlify's own packer, and unzips each into a folder of its own. */
export async function packFunctions(folder: string): Promise<PackedFunction[]> {
  const toml = readFileSync(join(packageRoot, 'netlify.toml'), 'utf8');
  const [, directory = ''] = /\[functions]\s+directory = "(.+)"/.exec(toml) ?? [];
  // From the host's copy, because `astro check` may have emptied the original.
  cpSync(dirname(packageFiles.pageFunction), join(folder, 'generated/ssr'), { recursive: true });

  const zips = [
    ...(await zipFunctions(join(folder, 'generated'), join(folder, 'zips'), { basePath: folder })),
    ...(await zipFunctions(join(packageRoot, directory), join(folder, 'zips'), {
      basePath: packageRoot,
    })),
  ];
  return zips.map((zip) => {
    const files = unzipSync(readFileSync(zip.path));
    const home = join(folder, 'unpacked', zip.name);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), content);
    }
    const entry = Object.keys(files).find((name) => basename(name) === basename(zip.mainFile));
    return { ...zip, files, entry: join(home, entry ?? '') };
  });
}

/** Serves the unpacked functions on PORT, from a process that has only these variables. */
export async function serveFunctions(functions: PackedFunction[], variables: Variables) {
  const table = functions.map(({ name, entry, routes = [] }) => ({ name, entry, routes }));
  const child = fork(join(import.meta.dirname, 'function-runner.ts'), [JSON.stringify(table)], {
    cwd: dirname(functions[0].path),
    env: variables,
    execArgv: [],
  });
  const exited = once(child, 'exit');
  await Promise.race([
    once(child, 'message'),
    exited.then(() => Promise.reject(new Error('The packed functions did not load.'))),
  ]);
  return async () => {
    child.kill();
    await exited;
  };
}
