import { expect, test } from 'vitest';
import { variantsOf } from './family.ts';

test('gives each size its own cost and applies the factor of a later choice', () => {
  expect(variantsOf('Tubo {20|25}mm {6m|3m*0.5}', [10, 16])).toEqual([
    { name: 'Tubo 20mm 6m', costReais: 10 },
    { name: 'Tubo 20mm 3m', costReais: 5 },
    { name: 'Tubo 25mm 6m', costReais: 16 },
    { name: 'Tubo 25mm 3m', costReais: 8 },
  ]);
});

test('fills in missing costs at a steady rate', () => {
  const costs = variantsOf('Broca {4|6|8}mm', [2, 8]).map((variant) => variant.costReais);
  expect(costs).toEqual([2, 4, 8]);
});
