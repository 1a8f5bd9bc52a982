// npm run bench             every benchmark
// npm run bench -- start    only those named; from the first --option on, the arguments are theirs

import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runScript } from '../support/run-script.ts';
import { provideServices } from '../support/services.ts';

const nameOf = (file: string) => basename(file, '.bench.ts');

const available = globSync('*.bench.ts', { cwd: import.meta.dirname })
  .map(nameOf)
  .sort();
const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('--'));
const options = firstOption < 0 ? [] : args.splice(firstOption);
const named = args.map(nameOf);
const unknown = named.find((name) => !available.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

const stopServices = await provideServices({ durable: true });
// One at a time, so that none measures another's load.
for (const name of named.length > 0 ? named : available) {
  console.log(`▶ ${name}`);
  if (!(await runScript([join(import.meta.dirname, `${name}.bench.ts`), ...options])))
    process.exitCode = 1;
}
await stopServices();
