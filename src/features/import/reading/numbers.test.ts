import { expect, test } from 'vitest';
import { pricesIn, questionAbout, read } from '#tests/support/price-lists.ts';
import { parseNumber } from './numbers.ts';

test.each([
  ['1.234,56', 1234.56],
  ['1,234.56', 1234.56],
  ['R$\u00a01\u00a0234,5', 1234.5],
  ['0,690', 0.69],
  ['42,0000', 42],
  ['1.234.567', 1234567],
  ['.5', 0.5],
  ['3.89E+1', 38.9],
  ['-R$ 2,00', -2],
  ['(4)', -4],
  ['4-', -4],
  ['12 un', 12],
])('%s is %d whatever the column says', (cell, value) => {
  expect([parseNumber(cell, ','), parseNumber(cell, '.')]).toEqual([value, value]);
});

test.each([
  'consulte',
  '3916.90.10',
  '1,2,3',
  '10 mil',
  '12%',
  'US$ 5',
  'R$',
  '1/2',
  'NaN',
  '0x10',
])('%s is no number', (cell) => {
  expect(parseNumber(cell, ',')).toBeUndefined();
});

const DOUBTFUL = ['ref;nome;preco', 'A;Cap;1.890', 'B;Cal;26.990'];

test('a column of 1.890 and 26.990 is a question, which either mark answers', () => {
  expect(questionAbout(DOUBTFUL)).toMatchObject({
    kind: 'decimal',
    field: 'price',
    line: 2,
    example: '1.890',
  });
  expect(pricesIn(DOUBTFUL, { decimal: '.' })).toEqual([189, 2699]);
  expect(pricesIn(DOUBTFUL, { decimal: { price: ',' } })).toEqual([189000, 2699000]);
});

test('one telling cell settles its column', () => {
  expect(pricesIn([...DOUBTFUL, 'C;Luva;0.690'])).toEqual([189, 2699, 69]);
  expect(pricesIn([...DOUBTFUL, 'C;Luva;0,69'])).toEqual([189000, 2699000, 69]);
});

test('a doubtful column follows the rest of the file, and says so', () => {
  const { products, warnings } = read(['ref;preco;estoque', 'A;38,90;1.200']);
  expect(products[0].stockOnHand).toBe(1200);
  expect(warnings).toEqual([expect.stringContaining('"1.200"')]);
});

test('each column has its own mark', () => {
  expect(read(['ref;preco;estoque', 'A;1.890;1.200', 'B;2.5;42,0000']).products[0]).toEqual({
    reference: 'A',
    priceCents: 189,
    stockOnHand: 1200,
  });
});

test('in a column that mixes marks, only the doubtful cell is rejected', () => {
  const { products, rejected } = read(['ref;preco', 'A;2,50', 'B;2.50', 'C;2.500']);
  expect(products.map((product) => product.priceCents)).toEqual([250, 250]);
  expect(rejected).toEqual([{ line: 4, reason: expect.stringContaining('duas leituras') }]);
});

test('no centavo is lost to floating point', () => {
  expect(pricesIn(['ref;preco', 'A;19,90', 'B;1,15', 'C;4,35', 'D;1,005'])).toEqual([
    1990, 115, 435, 101,
  ]);
});
