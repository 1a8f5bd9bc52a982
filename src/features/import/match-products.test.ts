import { expect, test } from 'vitest';
import { read } from '#tests/support/price-lists.ts';
import { matchProducts } from './match-products.ts';
import { Notes } from './reading/notes.ts';

const tap = { reference: 'TOR-1', name: 'Torneira', barcode: '7890000000048', isActive: true };

function match(barcodes: string[], catalogue = [tap]) {
  const { rows } = read(['EAN;Preço', ...barcodes.map((barcode) => `${barcode};24,00`)]);
  return matchProducts(rows, catalogue, { updatesLookAlikes: false, notes: new Notes() });
}

test.each(['07890000000048', '7 890000 000048', '7.890.000.000.048'])(
  '%s is the same barcode',
  (barcode) => {
    expect(match([barcode]).rows).toMatchObject([{ changes: { reference: 'TOR-1' } }]);
  },
);

test('an archived product with the same barcode gives way, and no product takes two rows', () => {
  const archived = { ...tap, reference: 'OLD-1', isActive: false };
  expect(match(['7890000000048', '07890000000048'], [archived, tap])).toMatchObject({
    rows: [{ line: 2, changes: { reference: 'TOR-1' } }],
    rejected: [{ line: 3, reason: 'Outra linha já atualiza o produto "TOR-1".' }],
  });
});
