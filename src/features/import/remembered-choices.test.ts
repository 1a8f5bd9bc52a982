import { expect, test } from 'vitest';
import { bytesOf, pricesIn } from '#tests/support/price-lists.ts';
import { openPriceList } from './reading/read-price-list.ts';
import { describeRemembered, toRemember, withRemembered } from './remembered-choices.ts';

const header = ['Código', 'Nome', 'Valor', 'Saldo'];

test('a new choice takes its column from the field remembered there, and keeps the others', () => {
  const remembered = { columns: { price: 'Valor', stock: null } };
  const given = { columns: { cost: '3' } };
  expect(withRemembered(given, remembered, header).columns).toEqual({ cost: '3', stock: null });
  expect(describeRemembered(given, remembered, header)).toEqual(['sem Estoque']);
});

test("a remembered decimal mark settles a doubt, but gives way to the file's own proof", () => {
  const choices = withRemembered({}, toRemember({ decimal: ',' }), header);
  expect(pricesIn(['ref;preco', 'A;1.890'], choices)).toEqual([189_000]);
  expect(pricesIn(['ref;preco', 'A;1.890', 'B;2.50'], choices)).toEqual([189, 250]);
});

test.each([
  [
    ['Tabela de maio', 'Código;Preço', 'A;1,00'],
    ['Código', 'Preço'],
  ],
  [
    ['xx;yy', 'A;1,00'],
    ['xx', 'yy'],
  ],
  [['A;Cal;1,00'], []],
])('%j is remembered by the header %j', (file, expected) => {
  expect(openPriceList(bytesOf(file))).toMatchObject({ header: expected });
});
