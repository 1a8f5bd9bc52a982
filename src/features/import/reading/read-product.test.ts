import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';

const readCell = (header: string, cell: string) =>
  read([`Código;${header};Obs`, `A1;"${cell.replaceAll('"', '""')}";x`]);

test.each([
  ['Preço', '', {}],
  ['Preço', '0,00', { priceCents: null }],
  ['Estoque', '-3', { stockOnHand: 0 }],
  ['Estoque', '2,5000', { stockOnHand: 2.5 }],
  ['Nome', ' Cal  &amp;\nareia <50 kg> ', { name: 'Cal & areia <50 kg>' }],
  ['Nome', 'Prego </script><b>', { name: 'Prego </script><b>' }],
  [
    'Descrição completa',
    '<p>Forte&nbsp;e <b>leve</b></p><script>x()</script><p>Branca</p>',
    { description: 'Forte e leve\n\nBranca' },
  ],
  ['Categoria', 'Tintas>>Látex>>Fosco', { categoryPath: ['Tintas', 'Látex'] }],
  ['Categoria', 'Portas, janelas', { categoryPath: ['Portas, janelas'] }],
  ['Categorias', 'Tintas > Látex, Ofertas', { categoryPath: ['Tintas', 'Látex'] }],
  ['Categoria', '???', {}],
  ['NCM', '0810.90.00', { ncm: '08109000' }],
  ['NCM', '3916', {}],
  ['EAN', '="0789000000001"', { barcode: '0789000000001' }],
  ['EAN', '7,89876E+12', {}],
  ['EAN', 'SEM GTIN', {}],
  [
    'Imagens',
    'https://a.test/w_1,h_2/1.jpg, https://a.test/2.jpg',
    { imageUrl: 'https://a.test/w_1,h_2/1.jpg' },
  ],
  ['Situação', 'Inativo', { isActive: false }],
])('%s %j is read as %j', (header, cell, changes) => {
  expect(readCell(header, cell).products).toEqual([{ reference: 'A1', ...changes }]);
});

test.each([
  ['Custo', '0', 'Custo zero'],
  ['Preço', '1,2345', 'arredondado'],
  ['Estoque', '-3', 'Estoque negativo'],
  ['NCM', '3916', 'NCM'],
  ['EAN', '7,89876E+12', 'abreviado'],
  ['Ativo', 'talvez', 'Ativo'],
])('%s %j is a warning', (header, cell, words) => {
  expect(readCell(header, cell).warnings).toEqual([
    expect.stringMatching(`${words}.*\\(linha 2\\)`),
  ]);
});

test.each([
  ['Preço', 'não é um número', 'consulte'],
  ['Preço', 'é negativo', '-1,00'],
  ['Preço', 'parece um NCM', '39169010'],
  ['Preço', 'passa de R$', '100.000.000,00'],
  ['Estoque', 'passa de', '1000000000'],
  ['Nome', 'passa de 500', 'x'.repeat(501)],
  ['Nome', 'caractere nulo', 'Cal\0fina'],
  ['Nome', 'erro de fórmula', '#N/D'],
  ['Descrição completa', 'passa de 20.000', 'x'.repeat(20_001)],
  ['Unidade', 'passa de 20', 'x'.repeat(21)],
  ['Categoria', 'passa de 120', 'x'.repeat(121)],
  ['Marca', 'passa de 120', 'x'.repeat(121)],
  ['EAN', 'passa de 32', '1'.repeat(33)],
  ['Imagem', 'http', 'javascript:alert(1)'],
])('a row is rejected over %s: %s', (header, words, cell) => {
  expect(readCell(header, cell)).toMatchObject({
    rows: [],
    rejected: [{ line: 2, reason: expect.stringContaining(words) }],
  });
});

test('references are text, and a row without a usable one is rejected', () => {
  const references = ['007', '00.10.A6', '1E5', '', '7,89876E+12', 'x'.repeat(65)];
  const { products, rejected } = read([
    'Código;Nome;Preço',
    ...references.map((each) => `${each};Cal;1`),
  ]);
  expect(products.map((product) => product.reference)).toEqual(['007', '00.10.A6', '1E5']);
  expect(rejected.map((row) => row.line)).toEqual([5, 6, 7]);
});
