import { expect, test } from 'vitest';
import { convertQuantity } from './convert-quantity.ts';

const check = (unit: string) => `Vendido por ${unit}: confira a quantidade.`;

test.each([
  [500, 'UN', 'Tijolo', 'UN', 1, 500, null],
  [500, 'UN', 'Tijolo', 'MIL', 0.5, 0.5, null],
  [500, 'UN', 'Tijolo', 'MIL', 1, 1, 'Arredondamos para 1 milheiro.'],
  [2.5, 'm', 'Areia', 'm³', 0.1, 2.5, null],
  [12, 'm', 'Tubo 25mm 6m', 'BR', 1, 2, null],
  [12, 'm', 'TUBO 25MM [CADA METRO] *', 'UN', 1, 12, null],
  [2, 'BR', 'TUBO 25MM [CADA METRO] *', 'UN', 1, 2, check('m')],
  [20, 'm', 'Fita Isolante 10m 3M', 'UN', 1, 2, null],
  [11, 'm', 'Telha 2,44x1,10m', 'UN', 1, 1, check('un')],
  [10, 'm', 'Lona Preta', 'm²', 0.1, 10, check('m²')],
  [10, 'SC', 'Cimento', 'kg', 0.1, 10, check('kg')],
  [10, 'SC', 'Cimento saco 50kg', 'kg', 0.1, 500, null],
  [10, null, 'Cimento saco 50kg', 'kg', 0.1, 500, check('kg')],
  [2, 'kg', 'Prego 17x27 500g', 'PCT', 1, 4, null],
  [100, null, 'Prego 17x27 1kg', 'UN', 1, 1, check('un')],
  [2, null, 'Rejunte 1kg', 'PCT', 1, 2, null],
  [100, null, 'Parafuso', 'CX', 1, 1, check('caixa')],
  [2, 'CX', 'Parafuso', 'UN', 1, 2, check('un')],
  [300, null, 'Parafuso 4x40 100 Peças', 'CX', 1, 3, null],
  [200, null, 'ESPACADOR 2MM C/100', 'UN', 1, 2, null],
  [2, null, 'Jogo de Chaves 6 Peças', 'UN', 1, 2, null],
  [3, 'PAR', 'Dobradiça', 'UN', 1, 3, check('un')],
  [24, null, 'Vassoura', 'DZ', 1, 2, null],
  [30, null, 'Bucha', 'CE', 1, 1, 'Arredondamos para 1 ce (100 peças).'],
  [2, null, 'Parafuso', 'CT', 1, 2, check('ct')],
])(
  'converts %s %s of %s sold by %s in steps of %s',
  (amount, asked, name, unit, quantityStep, quantity, doubt) => {
    expect(convertQuantity({ amount, unit: asked }, { name, unit, quantityStep })).toEqual({
      quantity,
      doubt,
    });
  },
);

test('what the owner says a package holds comes before what the name says', () => {
  const cement = { name: 'Cimento 25kg', unit: 'kg', quantityStep: 1, packSize: 50 };
  expect(convertQuantity({ amount: 3, unit: 'SC' }, cement).quantity).toBe(150);
  const screws = { name: 'Parafuso', unit: 'CX', quantityStep: 1, packSize: 200 };
  expect(convertQuantity({ amount: 400, unit: null }, screws).quantity).toBe(2);
});

test('covers a floor with whole boxes, and says what they come to', () => {
  const tile = { name: 'Piso 45x45cm Caixa 2,03m²', unit: 'CX', quantityStep: 1 };
  expect(convertQuantity({ amount: 25, unit: 'm' }, tile)).toEqual({
    quantity: 13,
    doubt: null,
    note: 'Dá 26,39 m².',
  });
});
