import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';

const fileWith = (header: string, cell: string) =>
  read([`ref;nome;preco;${header}`, `A1;Cimento;36,90;${cell}`]);
const plain = { reference: 'A1', name: 'Cimento', priceCents: 3690 };

test.each([
  ['Peso bruto (Kg)', '50,2', 50.2],
  ['Peso (kg)', '0.35', 0.35],
  ['PESO_LIQ', '50', 50],
  ['Peso', '50 kg', 50],
  ['Peso', '1\u00a0500,5', 1500.5],
  ['Peso (kg)', '350 g', 0.35],
  ['Peso (g)', '1.500', 1.5],
  ['Peso em gramas', '0,2', 0.001],
  ['Variant Weight Unit;Variant Grams', 'kg;454', 0.454],
  ['Weight (lbs)', '2', 0.907],
  ['Peso líquido (Kg);Peso bruto (Kg)', '50;50,2', 50.2],
  ['Peso líquido (Kg);Peso bruto (Kg)', '50;0,00', 50],
])('under %s, %s is %d kg', (header, cell, weightKg) => {
  expect(fileWith(header, cell).products).toEqual([{ ...plain, weightKg }]);
});

test.each([
  ['Peso (kg)', '0,000'],
  ['Peso máximo', '120'],
  ['Peso total', '500'],
])('under %s, %s says nothing of the weight', (header, cell) => {
  expect(fileWith(header, cell)).toMatchObject({ products: [plain], warnings: [] });
  expect(fileWith(header, cell).products[0]).not.toHaveProperty('weightKg');
});

test.each(['pesado', '-1', '3 m'])('a weight of %j is left out, and the price stands', (cell) => {
  const { products, warnings } = fileWith('Peso', cell);
  expect(products).toEqual([plain]);
  expect(warnings).toEqual([expect.stringContaining('Peso')]);
});

test('a weight with two readings is left out, and holds up no price', () => {
  const { products, warnings } = read(['ref;nome;preco;peso', 'A1;Cimento;37;1.500']);
  expect(products).toEqual([{ ...plain, priceCents: 3700 }]);
  expect(warnings).toEqual([expect.stringContaining('duas leituras')]);
});
