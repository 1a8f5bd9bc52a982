import { expect, test } from 'vitest';
import { takeoffFor } from './coverage.ts';

const tile = { coverageSqm: 2.16, step: 1 };
const blank = { area: '', length: '', width: '', wastePercent: '10' };

test.each([
  [{ area: '20' }, tile, { neededSqm: 22, quantity: 11, coveredSqm: 23.76 }],
  [{ length: '3,5', width: '4' }, tile, { neededSqm: 15.4, quantity: 8 }],
  [{ area: '6,48', wastePercent: '' }, tile, { quantity: 3 }],
  [{ area: '6,49', wastePercent: '0%' }, tile, { quantity: 4 }],
  [{ area: '23,5 m²' }, tile, { neededSqm: 25.85, quantity: 12 }],
  [{ area: '20M2' }, tile, { neededSqm: 22 }],
  [{ length: '3,5m', width: '4 metros' }, tile, { neededSqm: 15.4 }],
  [{ area: '100' }, { coverageSqm: 10, step: 1 }, { quantity: 11 }],
  [{ area: '20' }, { ...tile, step: 4 }, { quantity: 12, isRaisedToMinimum: false }],
  [{ area: '1' }, { ...tile, minimum: 5 }, { quantity: 5, isRaisedToMinimum: true }],
])('covers %j with enough and no more', (typed, product, takeoff) => {
  expect(takeoffFor({ ...blank, ...typed }, product)).toMatchObject(takeoff);
});

test('waits for the second side', () => {
  expect(takeoffFor({ ...blank, length: '3' }, tile)).toBeNull();
});

test.each([
  [{ length: '80 cm', width: '4' }, 'maiores que zero'],
  [{ area: 'sala' }, 'maiores que zero'],
  [{ length: '3', width: '0' }, 'maiores que zero'],
  [{ area: '20', wastePercent: '-5' }, 'perda'],
  [{ area: '20', wastePercent: '101' }, 'perda'],
  [{ area: '99999999999' }, 'grande demais'],
])('says what is wrong with %j', (typed, problem) => {
  expect(takeoffFor({ ...blank, ...typed }, tile)).toEqual({
    problem: expect.stringContaining(problem),
  });
});
