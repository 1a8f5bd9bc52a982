import { defineConfig } from 'vitest/config';
import { SlowFirst } from './tests/checks/slow-first.ts';
import { SHORT_RUN_FLAGS } from './tests/support/short-run.ts';

export default defineConfig({
  test: {
    // Much of an integration test is spent waiting for a shop, so there are more workers than cores.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: { name: 'unit', include: ['src/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
      },
      {
        test: {
          name: 'integration',
          include: ['tests/integration/**/*.test.ts'],
          globalSetup: 'tests/support/global-setup.ts',
          execArgv: SHORT_RUN_FLAGS,
          // A file's shop is a process of its own, and loading every module again takes seconds.
          isolate: false,
          setupFiles: 'tests/support/file-teardown.ts',
          // Limits on a hang, not on speed: they must hold on a slow and busy machine.
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
