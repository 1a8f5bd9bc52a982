import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';
import { toProductCsv, type ExportedProduct } from './product-csv.ts';

const PRODUCT: ExportedProduct = {
  reference: '007',
  name: 'Luva 3/4"; marrom',
  description: 'Leve.\n\nResistente.',
  unit: 'm²',
  quantityStep: 0.125,
  minimumQuantity: 2.5,
  coverageSqm: 2.16,
  weightKg: 1.125,
  category: 'Hidráulica',
  subcategory: 'Tubos & Conexões',
  brand: 'Forte',
  costCents: 69,
  priceCents: 123456,
  quantityPrices: [
    { fromQuantity: 12.5, unitPriceCents: 120000 },
    { fromQuantity: 1000, unitPriceCents: 110050 },
  ],
  stockOnHand: 1.234,
  ncm: '08109000',
  barcode: '7890000000017',
  imageUrl: 'https://a.test/1.jpg',
  isActive: false,
  isFeatured: true,
};

const cellsOf = (product: ExportedProduct) =>
  Papa.parse<string[]>(toProductCsv([product]), { delimiter: ';' }).data[1];

test('Brazilian Excel gets its byte-order mark, semicolons, decimal commas and codes as text', () => {
  expect(toProductCsv([PRODUCT])).toMatch(/^\ufeffReferência;Nome;.*\r\n/);
  expect(cellsOf(PRODUCT)).toEqual(
    expect.arrayContaining(['007\t', '1234,56', '0,69', '08109000\t', '7890000000017\t']),
  );
});

test('every field is read back as it was', () => {
  const { category, subcategory, ...fields } = PRODUCT;
  expect(read(toProductCsv([PRODUCT]))).toMatchObject({
    products: [{ ...fields, categoryPath: [category, subcategory] }],
    warnings: [],
  });
});

test('a shop with no quantity prices gets no columns for them', () => {
  expect(toProductCsv([PRODUCT])).toContain(';Preço atacado 2;Qtd atacado 2;Peso (kg)\r\n');
  expect(toProductCsv([{ ...PRODUCT, quantityPrices: [] }])).not.toContain('atacado');
});

test.each(['=1+1', '+55', '-10%', '@SOMA(A1)', "'=já protegido", '="007"', '-'])(
  '%s is no formula in the file and comes back unchanged',
  (text) => {
    const product = { ...PRODUCT, reference: text, name: text, brand: text };
    expect(cellsOf(product).filter((cell) => /^[-=+@]/.test(cell))).toEqual([]);
    expect(read(toProductCsv([product])).products).toMatchObject([
      { reference: text, name: text, brand: text },
    ]);
  },
);

test('a stock with three decimals is not ambiguous, even with no price beside it', () => {
  const csv = toProductCsv([{ ...PRODUCT, costCents: null, priceCents: null, quantityPrices: [] }]);
  expect(read(csv).products[0].stockOnHand).toBe(1.234);
});
