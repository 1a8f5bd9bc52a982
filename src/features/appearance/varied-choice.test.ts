import { expect, test } from 'vitest';
import { variedChoice, type Candidate } from './varied-choice.ts';

function chosen(size: number, ...candidates: (Partial<Candidate> & { name: string })[]) {
  const blank = { familyId: null, categoryName: null, imageUrl: null };
  const whole = candidates.map((each) => ({ ...blank, id: each.name, ...each }));
  return variedChoice(whole, size).map(({ name }) => name);
}

test('never takes two of a family, even with room to spare', () => {
  const sizes = ['Trena 3m', 'Trena 5m'].map((name) => ({ name, familyId: 'trenas' }));
  expect(chosen(8, ...sizes, { name: 'Martelo' })).toEqual(['Trena 3m', 'Martelo']);
});

test('prefers another category, then another picture, and a plain box last', () => {
  expect(
    chosen(
      4,
      { name: 'Xyz' },
      { name: 'Trena', categoryName: 'A' },
      { name: 'Alicate', categoryName: 'A' },
      { name: 'Torneira', categoryName: 'B' },
    ),
  ).toEqual(['Trena', 'Torneira', 'Alicate', 'Xyz']);
});
