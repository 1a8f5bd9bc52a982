import { expect, test } from 'vitest';
import { looseReference } from './look-alike.ts';

test.each([
  ['00123', '123', true],
  ['123.0', '123', true],
  ['ABC-10', 'abc 10', true],
  ['TÊ-25', 'te25', true],
  ['1-23', '12-3', false],
  ['120', '12', false],
  ['T1/2', 'T12', false],
])('%s and %s look alike: %s', (first, second, areAlike) => {
  expect(looseReference(first) === looseReference(second)).toBe(areAlike);
});
