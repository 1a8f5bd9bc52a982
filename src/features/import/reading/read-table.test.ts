import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';

const referencesOf = (list: ReturnType<typeof read>) =>
  list.products.map((product) => product.reference);

test('section titles, repeated headers and totals are set aside, and listed', () => {
  const list = read([
    'Código;Nome;Preço',
    'PINTURA;;',
    'A1;Total flex;1,00',
    ';Hidráulica;',
    'Código;Nome;Preço',
    'TOTAL-2;Cap;2,00',
    ';Subtotal;3,00',
    'Total de itens: 2;;3,00',
  ]);
  expect(referencesOf(list)).toEqual(['A1', 'TOTAL-2']);
  expect(list.rejected).toEqual([]);
  expect(list.warnings).toEqual([expect.stringContaining('5 linhas: 2, 4, 5, 7, 8')]);
});

test.each([
  ['an unquoted entity', ['ref;nome;ncm;preco', 'A;P&AMP;D;39169010;2,00', 'B;Cap;39169010;1,00']],
  [
    'an entity, in a file padded by a spreadsheet',
    ['ref;nome;preco;obs', 'A;P&amp;3;2,00', 'B;Cap;1,00;'],
  ],
  ['a delimiter in a name', ['ref;nome;preco;obs', 'A;Tubo; 25;2,00;', 'B;Cap;1,00;']],
  ['quotes around all of it', ['ref;nome;preco', '"A;Cal;38,90"', 'B;Cap;1,00']],
  ['another delimiter', ['ref;nome;preco', 'A,Cal,38.90', 'B;Cap;1,00']],
  ['an unquoted decimal comma', ['ref,nome,preco', 'A,Cal,38,90', 'B,Cap,"1,00"']],
])('a row shifted by %s is rejected', (_, file) => {
  const list = read(file);
  expect(referencesOf(list)).toEqual(['B']);
  expect(list.rejected).toEqual([{ line: 2, reason: expect.stringContaining('deslocadas') }]);
});

test('centavos cut off on every row are not taken for a column with no name', () => {
  expect(read(['ref,nome,preco', 'A,Cal,38,90', 'B,Cap,1,10', 'C,Luva,2,20']).rows).toEqual([]);
});

test('a short row and a stray delimiter at the end are ordinary', () => {
  expect(referencesOf(read(['ref;nome;preco', 'A;Cal', 'B;Cap;1,00;', 'C;Luva;2,00']))).toEqual([
    'A',
    'B',
    'C',
  ]);
});

test('repeats that agree merge, and one that clashes is rejected', () => {
  const list = read([
    'ref;nome;preco;categoria;estoque',
    'A;Fita;9,20;Tintas;',
    'A;FITA;9,2;Obra;5',
    'A;Fita;8,00;Tintas;',
  ]);
  expect(list.products).toEqual([
    { reference: 'A', name: 'Fita', priceCents: 920, categoryPath: ['Tintas'], stockOnHand: 5 },
  ]);
  expect(list.rejected).toEqual([
    { line: 4, reason: 'A referência "A" já aparece na linha 2 com outro preço.' },
  ]);
});

test('variants under one handle become products that inherit from the first row', () => {
  const { products, rejected } = read([
    'Handle,Title,Vendor,Option1 Value,Variant SKU,Variant Price,Image Src',
    'esmalte,Esmalte,Cores,900 ml,,29.90,',
    'esmalte,,,3.6 L,,99.90,',
    'esmalte,,,18 L,E18,399.90,',
    'esmalte,,,,,,https://a.test/2.jpg',
    'lixa,Lixa,,Default Title,,1.50,',
  ]);
  expect(rejected).toEqual([]);
  expect(products).toEqual([
    { reference: 'esmalte', name: 'Esmalte - 900 ml', brand: 'Cores', priceCents: 2990 },
    { reference: 'esmalte-3-6-l', name: 'Esmalte - 3.6 L', brand: 'Cores', priceCents: 9990 },
    { reference: 'E18', name: 'Esmalte - 18 L', brand: 'Cores', priceCents: 39990 },
    { reference: 'lixa', name: 'Lixa', priceCents: 150 },
  ]);
});

test('a variant takes its name from the parent it points to, and no other row does', () => {
  const { products } = read([
    'Código;Descrição;Preço;Código Pai',
    'B;Bota;;',
    'B40;;50,00;B',
    'B41;Tamanho:41;50,00;B',
    'C;;1,00;',
  ]);
  expect(products.map((product) => product.name)).toEqual(['Bota', 'Bota - Tamanho:41', undefined]);
});

test('the titles and page numbers that a printed report repeats are no products', () => {
  const list = read([
    'Depósito Ipê;;Emitido às 08:59;',
    'Código;Nome;Preço;Grupo',
    'A1;Cal;1,00;Obra',
    'Usuário: Ana;;;Pág. 1 de 2',
    'Depósito Ipê;;Emitido às 09:00;',
    'LIXA;Folha 100;;Pintura',
  ]);
  expect(referencesOf(list)).toEqual(['A1', 'LIXA']);
  expect(list.rejected).toEqual([]);
  expect(list.warnings).toEqual([expect.stringContaining('2 linhas: 4, 5')]);
});

test('a yes under Inativo takes the product off sale', () => {
  const { products } = read(['ref;nome;Inativo', 'A;Cal;Sim', 'B;Cap;N', 'C;Pá;Inativo', 'D;Tê;']);
  expect(products.map(({ isActive }) => isActive)).toEqual([false, true, false, undefined]);
});

test('a packaging column is the unit only when it holds units', () => {
  const unitUnder = (cell: string) => read(['ref;nome;Emb.', `A;Areia;${cell}`]).products[0]?.unit;
  expect(unitUnder('M3')).toBe('M3');
  expect(unitUnder('12X1')).toBeUndefined();
});
