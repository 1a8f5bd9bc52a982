import { basename } from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * The files that take longest; `npm test -- vitest times` shows which they are. Those that mostly
 * wait for a real timer are kept apart, so that the other workers have the cores busy meanwhile.
 */
const SLOW = [
  'upgrade',
  'books-balance',
  'netlify-platform', // waits
  'crashes',
  'malformed-input',
  'offers', // waits
  'package',
  'remove-demo',
  'page-cache', // waits
  'start',
  'embedded-database',
  'payment-link', // waits
  'packed-functions',
  'automatic-backups',
  'hard-to-stall', // waits
];

function turnOf({ moduleId }: TestSpecification) {
  const turn = SLOW.indexOf(basename(moduleId, '.test.ts'));
  return turn === -1 ? SLOW.length : turn;
}

/**
 * In a new clone Vitest knows no times and starts with the files of most lines. A slow one would
 * then be left running alone at the end, with a core idle.
 */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((a, b) => turnOf(a) - turnOf(b));
  }
}
