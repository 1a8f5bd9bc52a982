import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';

const offers = { today: '2030-06-10' };
const JUNE_ENDS = '2030-07-01T03:00:00.000Z';
const HEADER = 'Código;Preço;Preço promocional;Início da promoção;Fim da promoção';

test.each([
  'Preço;Preço promocional;Data fim promoção',
  'Preço de venda;Preço da oferta;Último dia da oferta',
  'Valor;Oferta;Oferta até',
  'Preço;Preço com promoção;Validade da promoção',
  'Regular price;Sale price;Date sale price ends',
])('reads an offer under %s, but only when asked', (header) => {
  const file = [`SKU;${header}`, 'A1;10,00;8,50;30/06/2030'];
  const product = { reference: 'A1', priceCents: 1000 };
  expect(read(file).products).toEqual([product]);
  expect(read(file, { offers }).products).toEqual([
    { ...product, offerPriceCents: 850, offerEndsAt: JUNE_ENDS },
  ]);
});

test.each(['30/6/30', '30.06.2030', '2030-06-30 23:59:59', '30/06/2030 00:00'])(
  'takes %s for a last day',
  (day) => {
    const [product] = read([HEADER, `A1;10,00;8,50;;${day}`], { offers }).products;
    expect(product?.offerEndsAt).toBe(JUNE_ENDS);
  },
);

test.each([
  [';', 'sem último dia'],
  [';09/06/2030', 'já terminou'],
  ['11/06/2030;30/06/2030', 'ainda não começou'],
  [';31/06/2030', 'dia/mês/ano'],
  ['05/31/2030;07/08/2030', 'dia/mês/ano'],
])('leaves out an offer dated %s, and keeps its row', (days, why) => {
  const { products, warnings } = read([HEADER, `A1;10,00;8,50;${days}`], { offers });
  expect(products).toEqual([{ reference: 'A1', priceCents: 1000 }]);
  expect(warnings).toEqual([expect.stringContaining(why)]);
});

test('a blank leaves the offer alone, a zero ends it, and the owner’s day fills in for none', () => {
  const file = ['Código;Preço promocional;Validade', 'A1;;', 'A2;0,00;', 'A3;8,50;01/01/2035'];
  const { products } = read([...file, 'A4;1,00;'], {
    offers: { ...offers, lastDay: '2030-06-30' },
  });
  expect(products.filter((product) => 'offerPriceCents' in product)).toEqual([
    { reference: 'A2', offerPriceCents: null, offerEndsAt: null },
    { reference: 'A3', offerPriceCents: 850, offerEndsAt: JUNE_ENDS },
    { reference: 'A4', offerPriceCents: 100, offerEndsAt: JUNE_ENDS },
  ]);
});
