import { expect, test } from 'vitest';
import { bytesOf, read } from '#tests/support/price-lists.ts';
import { openSheets } from './reading/formats/open-sheets.ts';
import { toRejectedCsv } from './rejected-csv.ts';

test('rejected rows come back whole and inert, and import once they are corrected', () => {
  const file = ['Código;Nome;Preço', 'A;Cal;1,00', '007;=Cap;consulte'];
  const csv = toRejectedCsv(read(file), openSheets(bytesOf(file)));
  expect(csv).toContain(
    `linha 3;"Preço de venda: ""consulte"" não é um número.";"007\t";'=Cap;consulte`,
  );
  expect(read(csv.replace(';consulte', ';2,50')).products).toEqual([
    { reference: '007', name: '=Cap', priceCents: 250 },
  ]);
});
