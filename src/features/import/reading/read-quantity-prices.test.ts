import { expect, test } from 'vitest';
import { MOST_QUANTITY_PRICES } from '#features/pricing/quantity-prices.ts';
import { pricesIn, read } from '#tests/support/price-lists.ts';
import { TIERS } from './fields.ts';

const fileWith = (header: string, cells: string) =>
  read([`ref;preco;${header}`, `A1;36,90;${cells}`]);
const plain = { reference: 'A1', priceCents: 3690 };
const TWO = 'Preço atacado;Qtd atacado;Preço atacado 2;Qtd atacado 2';

test('there are columns for as many prices as a product may have', () => {
  expect(TIERS).toHaveLength(MOST_QUANTITY_PRICES);
});

test.each([
  'Preço atacado;Qtd atacado',
  'Preço de atacado;Quantidade mínima atacado',
  'VLR_ATACADO;QTDE_MIN_ATACADO',
  'Atacado;Atacado a partir de',
  'Preço atacado 1;Qtd. mín. p/ atacado 1',
])('%s is a quantity price, and neither stock nor a minimum', (header) => {
  expect(fileWith(header, '34,00;50').products).toEqual([
    { ...plain, quantityPrices: [{ fromQuantity: 50, unitPriceCents: 3400 }] },
  ]);
});

test('blanks leave the stored prices alone, and zeros clear them', () => {
  expect(fileWith(TWO, ';;;').products).toEqual([plain]);
  expect(fileWith(TWO, '0,00;0;;').products).toEqual([{ ...plain, quantityPrices: [] }]);
});

test.each([
  [TWO, '34,00;50;33,00;', 'sem a quantidade'],
  [TWO, '34,00;50;33,00;50', 'mesma quantidade'],
  ['Preço atacado', '34,00', 'Qtd atacado'],
])('under %s, %s is left out with a warning and the price stands', (header, cells, words) => {
  expect(fileWith(header, cells)).toMatchObject({
    products: [expect.not.objectContaining({ quantityPrices: expect.anything() })],
    warnings: [expect.stringContaining(words)],
  });
});

test('a wholesale price is the price only in a file with no other and no quantity', () => {
  expect(pricesIn(['ref;Preço atacado', 'A1;34,00'])).toEqual([3400]);
  expect(pricesIn(['ref;Preço atacado;Qtd atacado', 'A1;34,00;50'])).toEqual([undefined]);
});
