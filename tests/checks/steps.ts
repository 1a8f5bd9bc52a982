export interface Step {
  name: string;
  /** A script for Node, and its arguments. */
  command: string[];
  /** Runs against the built shop, with Postgres and Chromium. */
  needsShop?: boolean;
}

const bin = (name: string, ...args: string[]) => [`node_modules/.bin/${name}`, ...args];

export const BUILD: Step = { name: 'build', command: ['bin/run.mjs', 'build'] };

/**
 * Stages run in turn. A stage's lanes run side by side, one to a core; a step that uses every core
 * by itself has a stage of its own.
 */
export const STAGES: Step[][][] = [
  [
    // `astro check` empties .netlify/, so the build comes after it.
    [{ name: 'types', command: bin('astro', 'check', '--minimumFailingSeverity=warning') }, BUILD],
    [
      { name: 'format', command: bin('prettier', '--check', '--cache', '.') },
      { name: 'imports', command: ['tests/checks/imports.ts'] },
      { name: 'dead-code', command: bin('knip', '--no-progress') },
    ],
  ],
  // Type-aware rules read the types that Astro generated above.
  [[{ name: 'lint', command: bin('oxlint') }]],
  [[{ name: 'vitest', command: bin('vitest', 'run'), needsShop: true }]],
  [[{ name: 'playwright', command: bin('playwright', 'test'), needsShop: true }]],
];
