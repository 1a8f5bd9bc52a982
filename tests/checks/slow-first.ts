import { basename } from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Short files that take long. `npm test -- vitest times` shows which they are. */
const SLOW = new Set([
  'books-balance',
  'crashes',
  'embedded-database',
  'malformed-input',
  'package',
  'remove-demo',
  'start',
  'upgrade',
]);

const isSlow = ({ moduleId }: TestSpecification) => SLOW.has(basename(moduleId, '.test.ts'));

/**
 * In a new clone Vitest knows no times and starts with the longest files. A slow one would then be
 * left running alone at the end, with a core idle.
 */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const sorted = await super.sort(files);
    return [...sorted.filter(isSlow), ...sorted.filter((file) => !isSlow(file))];
  }
}
