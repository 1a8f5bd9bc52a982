import { relative } from 'node:path';
import type { TestCase, TestResult } from 'playwright/types/testReporter';
import type { TestModule } from 'vitest/node';

/** A reporter for both Vitest and Playwright: it prints each file's time, the slowest first. */
export default class FileTimes {
  readonly #times = new Map<string, number>();

  /** Vitest. Collecting counts, because most files start their shop as they are imported. */
  onTestRunEnd(files: readonly TestModule[]) {
    for (const file of files) {
      const { collectDuration, duration } = file.diagnostic();
      this.#add(file.moduleId, collectDuration + duration);
    }
    this.onEnd();
  }

  /** Playwright. A shop that several tests share is counted in none of them. */
  onTestEnd({ location }: TestCase, { duration }: TestResult) {
    this.#add(location.file, duration);
  }

  onEnd() {
    for (const [file, ms] of [...this.#times].sort(([, a], [, b]) => b - a)) {
      console.log(`${(ms / 1000).toFixed(1).padStart(7)} s  ${relative('.', file)}`);
    }
  }

  #add(file: string, ms: number) {
    this.#times.set(file, (this.#times.get(file) ?? 0) + ms);
  }
}
