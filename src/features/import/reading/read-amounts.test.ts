import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';

const fileWith = (header: string, cell: string) =>
  read([`ref;nome;preco;${header}`, `A1;Piso;89,90;${cell}`]);
const plain = { reference: 'A1', name: 'Piso', priceCents: 8990 };

test.each([
  ['quantityStep', ['Múltiplo', 'Múltiplo de venda', 'Passo', 'Incremento', 'Qtd. múltipla']],
  ['minimumQuantity', ['Quantidade mínima', 'Qtd. mín.', 'Venda mínima', 'Mínimo por pedido']],
  ['coverageSqm', ['Rendimento', 'Rendimento (m²)', 'Cobertura', 'm² por caixa', 'M2/CX']],
])('reads %s under %j', (field, headers) => {
  for (const header of headers)
    expect(fileWith(header, '2,5').products, `under ${header}`).toEqual([
      { ...plain, [field]: 2.5 },
    ]);
});

test.each(['Estoque mínimo', 'Mínimo', 'Qtd. mínima em estoque', 'Preço mínimo'])(
  '%s is no minimum to buy',
  (header) => {
    expect(fileWith(header, '5').products).toEqual([plain]);
  },
);

test('zero clears a measure, and an area may carry its unit', () => {
  expect(fileWith('Passo;Rendimento', '0;2,16 m²').products).toEqual([
    { ...plain, quantityStep: null, coverageSqm: 2.16 },
  ]);
});

test.each(['até 100 m² por demão', '4 kg', '-1', '0,0001'])(
  'a coverage of %j is ignored with a warning, and the price stands',
  (cell) => {
    expect(fileWith('Rendimento', cell)).toMatchObject({
      products: [expect.not.objectContaining({ coverageSqm: expect.anything() })],
      warnings: [expect.stringContaining('Rendimento')],
    });
  },
);
