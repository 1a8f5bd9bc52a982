import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipFunctions, type FunctionResult } from '@netlify/zip-it-and-ship-it';
import { unzipSync } from 'fflate';
import { packageFiles, packageRoot } from '#host/package-files.ts';
import type { Answered, Grants } from './function-runner.ts';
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
    return { ...zip, files, entry: join(home, zip.entryFilename) };
  });
}

/** Serves the unpacked functions at URL, from a process that has only these variables. */
export async function serveFunctions(
  functions: PackedFunction[],
  variables: Variables,
  grants: Grants,
) {
  const table = functions.map(({ name, entry, invocationMode, routes = [] }) => ({
    name,
    entry,
    invocationMode,
    routes,
  }));
  const child = fork(
    join(import.meta.dirname, 'function-runner.ts'),
    [JSON.stringify({ table, grants })],
    {
      cwd: dirname(functions[0].path),
      env: variables,
      execArgv: [],
    },
  );
  const exited = once(child, 'exit');
  await Promise.race([
    once(child, 'message'),
    exited.then(() => Promise.reject(new Error('The packed functions did not load.'))),
  ]);
  const answered: Answered[] = [];
  child.on('message', (message: Answered) => answered.push(message));

  return {
    answered,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
