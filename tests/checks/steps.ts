import { SHORT_RUN_FLAGS } from '../support/short-run.ts';

export interface Step {
  name: string;
  /** A script for Node, and its arguments. */
  command: string[];
  /** Runs against the built shop, with Postgres and Chromium. */
  needsShop?: boolean;
  /** Its arguments in the quick tier, which leaves out a step that has none. */
  quick?: string[];
  /** The arguments that make it print each file's time. */
  times?: string[];
}

const bin = (name: string, ...args: string[]) => [`node_modules/.bin/${name}`, ...args];

const FILE_TIMES = './tests/checks/file-times.ts';

export const BUILD: Step = { name: 'build', command: ['bin/run.mjs', 'build'] };

const VITEST: Step = {
  name: 'vitest',
  command: bin('vitest', 'run'),
  needsShop: true,
  quick: ['src/', 'cart-price.test', 'ordering.test', 'payment-confirmation.test', 'sales.test'],
  times: ['--reporter=default', `--reporter=${FILE_TIMES}`],
};

const PLAYWRIGHT: Step = {
  name: 'playwright',
  command: [...SHORT_RUN_FLAGS, ...bin('playwright', 'test')],
  needsShop: true,
  quick: ['e2e/checkout.spec', '--project=phone'],
  times: [`--reporter=list,${FILE_TIMES}`],
};

/**
 * Stages run in turn. A stage's lanes run side by side, one to a core; a step that uses every core
 * by itself has a stage of its own.
 */
export const STAGES: Step[][][] = [
  [
    // `astro check` empties .netlify/, so the build comes after it.
    [{ name: 'types', command: ['tests/checks/types.ts'], quick: [] }, BUILD],
    [
      { name: 'format', command: bin('oxfmt', '--check'), quick: [] },
      { name: 'imports', command: ['tests/checks/imports.ts'] },
      { name: 'dead-code', command: bin('knip', '--no-progress') },
    ],
  ],
  // Type-aware rules read the types that Astro generated above.
  [[{ name: 'lint', command: bin('oxlint'), quick: [] }]],
  [[VITEST]],
  [[PLAYWRIGHT]],
];
