// How long a new process takes to import each bundled function, as on a cold start.

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFiles } from '#host/package-files.ts';
import { median, report } from './measuring.ts';

const RUNS = 9;
const TARGET_MS = 150;
/** The target leaves out the one function that carries sharp. */
const WITH_SHARP = 'photos.mjs';

const TIMED_IMPORT = `
  const startedAt = performance.now();
  await import(process.argv[1]);
  console.log(performance.now() - startedAt);`;

const functions = readdirSync(packageFiles.functions).map((name) =>
  join(packageFiles.functions, name),
);
for (const file of [...functions, packageFiles.pageFunction]) {
  const args = ['--input-type=module', '-e', TIMED_IMPORT, pathToFileURL(file).href];
  const ms = median(
    Array.from({ length: RUNS }, () => Number(execFileSync(process.execPath, args))),
  );
  const name = basename(file);
  report(
    `${name.padEnd(18)}${ms.toFixed(0).padStart(4)} ms`,
    name === WITH_SHARP || ms < TARGET_MS,
  );
}
