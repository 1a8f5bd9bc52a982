import { expect, test } from 'vitest';
import { customerEditSchema } from './admin-contracts.ts';

test('a field sent blank is cleared, and one left out is kept', () => {
  expect(customerEditSchema.parse({ note: ' ', email: null, document: '' })).toStrictEqual({
    note: null,
    email: null,
    document: null,
  });
  expect(customerEditSchema.parse({ fullName: 'Zé' })).toStrictEqual({ fullName: 'Zé' });
});
