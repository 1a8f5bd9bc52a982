import { commandsFile } from './artifact.mjs';

/**
 * @typedef {object} Task
 * @property {'never' | 'if-stale' | 'always'} builds
 * @property {string[]} [runs] A script for the fit Node, and its first arguments.
 * @property {boolean} [inUserFolder] Runs where the command was typed, not in the project's root.
 */

/** One task for each script in package.json. @type {Record<string, Task>} */
export const TASKS = {
  start: { builds: 'if-stale', runs: [commandsFile, 'start'], inUserFolder: true },
  cli: { builds: 'if-stale', runs: [commandsFile], inUserFolder: true },
  dev: { builds: 'never', runs: ['src/cli/dev.ts'] },
  build: { builds: 'always' },
  prepare: { builds: 'if-stale' },
  test: { builds: 'never', runs: ['tests/run.ts'] },
  bench: { builds: 'if-stale', runs: ['tests/bench/run.ts'] },
  format: { builds: 'never', runs: ['node_modules/oxfmt/bin/oxfmt'] },
  'db:generate': { builds: 'never', runs: ['node_modules/drizzle-kit/bin.cjs', 'generate'] },
};
