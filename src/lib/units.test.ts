import { expect, test } from 'vitest';
import { canonicalUnit, defaultQuantityStep } from './units.ts';

test.each([
  ['UN', ['UN', 'Un', 'unid.', ' unidade ', ''], 1],
  ['m', ['M', 'MT', 'mts', 'Metro'], 0.1],
  ['m²', ['M2', 'm²', 'MT2', 'metro quadrado'], 0.1],
  ['m³', ['M3', 'm³'], 0.1],
  ['kg', ['KG', 'Kg', 'quilo'], 0.1],
  ['L', ['l', 'Litro'], 0.1],
  ['PC', ['PÇ', 'pc', 'Peça'], 1],
  ['LT', ['lt'], 1],
  ['310ML', ['310ml'], 1],
])('%s is also written %j, and is sold in steps of %d', (code, spellings, step) => {
  expect(spellings.map(canonicalUnit)).toEqual(spellings.map(() => code));
  expect(defaultQuantityStep(code)).toBe(step);
});
