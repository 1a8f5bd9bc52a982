import type { KnipConfig } from 'knip';

export default {
  // Scripts that are run by path, not imported.
  entry: [
    'bin/build.ts',
    'netlify/functions/*.ts',
    'src/cli/main.ts',
    'src/cli/dev.ts',
    'src/host/data/embedded/database-thread.ts',
    'src/server/astro-log.ts',
    'src/server/http/secure-early-replies.ts',
    'src/ui/hydrate-on-intent.ts',
    'tests/run.ts',
    'tests/support/function-runner.ts',
    'tests/support/hurry-timers.ts',
    'tests/support/run-in-turn.ts',
    'tests/support/run-statements.ts',
    'tests/support/shift-date.ts',
    'tests/fixtures/release-1/make/main.ts',
    'tests/checks/{imports,file-times,types}.ts',
    'tests/bench/{run,*.bench}.ts',
  ],
  project: ['{bin,netlify,src,tests}/**/*.{ts,tsx,mjs,astro,css}'],
  // Run by tests/checks/, in ways that knip cannot follow.
  ignoreDependencies: ['@astrojs/check', 'oxfmt', 'oxlint', 'oxlint-tsgolint', 'typescript-native'],
} satisfies KnipConfig;
