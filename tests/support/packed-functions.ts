import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { zipFunctions, type FunctionResult } from '@netlify/zip-it-and-ship-it';
import { unzipSync } from 'fflate';
import { packageFiles, packageRoot } from '#host/package-files.ts';
import type { Answered, Grants } from './function-runner.ts';
import { folderMadeOnce } from './made-once.ts';
import type { Variables } from './processes.ts';
import { SHORT_RUN_FLAGS } from './short-run.ts';

export type PackedFunction = FunctionResult & { entry: string; files: Record<string, Uint8Array> };

/** Leaves in `folder` each function's zip, and what the packer says of them. */
async function zipInto(folder: string) {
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
  writeFileSync(join(folder, 'zips.json'), JSON.stringify(zips));
}

/** Zips every function with Netlify's own packer, and unzips each into a folder of its own. */
export async function packFunctions(folder: string): Promise<PackedFunction[]> {
  const packed = await folderMadeOnce('functions', zipInto);
  const zips: FunctionResult[] = JSON.parse(readFileSync(join(packed, 'zips.json'), 'utf8'));
  return zips.map((zip) => {
    const path = join(packed, 'zips', basename(zip.path));
    const files = unzipSync(readFileSync(path));
    const home = join(folder, 'unpacked', zip.name);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), content);
    }
    return { ...zip, path, files, entry: join(home, zip.entryFilename) };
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
      execArgv: SHORT_RUN_FLAGS,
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
