// Type-checks the source. TypeScript 7 is several times faster than the 6 inside `astro check`, but
// cannot read .astro files, so each takes its own part.

import { runScript } from '../support/run-script.ts';

// First, because it also generates the types of Astro's own modules.
const astroFilesPass = await runScript([
  'node_modules/.bin/astro',
  'check',
  '--tsconfig=tsconfig.astro.json',
  '--minimumFailingSeverity=warning',
]);
const otherFilesPass = await runScript([
  'node_modules/typescript-native/bin/tsc',
  '--noEmit',
  // Other checks are using the other cores, and each thread would work out the shared types again.
  '--singleThreaded',
]);

process.exitCode = astroFilesPass && otherFilesPass ? 0 : 1;
