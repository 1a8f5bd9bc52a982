import { expect, test } from 'vitest';
import { withProduct } from './cart-lines.ts';
import { reconcile } from './reconcile.ts';
import { fromStoredCart, toStoredCart } from './stored-cart.ts';

const line = {
  id: 'a',
  name: 'Areia',
  unitPriceCents: 15000,
  image: '',
  unit: 'm³',
  step: 0.5,
  quantity: 2.5,
};
const unchanged = { id: 'a', unitPriceCents: 15000, stock: null };

test('says nothing when nothing changed, and keeps lines it was not told about', () => {
  const lines = [line, { ...line, id: 'b' }];
  expect(reconcile(lines, [unchanged])).toEqual({ lines, changes: [] });
});

test.each([
  [
    { unitPriceCents: 15990 },
    [{ unitPriceCents: 15990, quantity: 2.5 }],
    'de R$ 150,00 para R$ 159,90',
  ],
  [{ stock: 1.7 }, [{ quantity: 1.5 }], 'Temos apenas 1,5 m³ em estoque'],
  [{ step: 1 }, [{ quantity: 2 }], 'múltiplos de 1 m³'],
  [{ minimum: 3 }, [{ quantity: 3 }], 'O mínimo é 3 m³: a quantidade passou de 2,5 para 3'],
  [{ minimum: 3, stock: 2.5 }, [], 'Esgotou'],
  [{ stock: 0.2 }, [], 'Esgotou'],
  [
    { unit: 'SC', step: 1 },
    [],
    'Agora é vendido por saco, e não por m³, e saiu do carrinho (você tinha 2,5 m³)',
  ],
  [{ unitPriceCents: null }, [], 'Não está mais à venda'],
])('applies %j and tells the shopper', (news, lines, message) => {
  expect(reconcile([line], [{ ...unchanged, ...news }])).toMatchObject({
    lines,
    changes: [{ name: 'Areia', message: expect.stringContaining(message) }],
  });
});

test('announces a price that changed before more was added', () => {
  const dearer = { ...line, unitPriceCents: 18000 };
  expect(
    reconcile(withProduct([line], dearer, 1), [{ ...unchanged, unitPriceCents: 18000 }]),
  ).toMatchObject({
    lines: [{ quantity: 3.5, unitPriceCents: 18000 }],
    changes: [{ message: expect.stringContaining('de R$ 150,00 para R$ 180,00') }],
  });
});

test('never adds sacks to cubic metres, and says once what became of them', () => {
  const sack = { unit: 'SC', step: 1, unitPriceCents: 800 };
  const cart = fromStoredCart(toStoredCart(withProduct([line], { ...line, ...sack }, 1)));
  const { lines, changes } = reconcile(cart, [{ ...unchanged, ...sack }]);
  expect(lines).toMatchObject([{ quantity: 1, unit: 'SC' }]);
  expect(changes).toMatchObject([{ message: expect.stringContaining('por saco, e não por m³') }]);
  expect(reconcile(lines, [{ ...unchanged, ...sack }]).changes).toEqual([]);
});

test.each([
  [{ image: '/a.svg', unit: 'SC', step: 1, minimum: 2 }, 'SC'],
  [{ unit: 'un' }, 'UN'],
  [{}, 'SC'],
])('opens whole a cart stored with %j', (fields, unit) => {
  const cart = fromStoredCart([{ id: 'a', name: 'Cal', price: 150, quantity: 2, ...fields }]);
  expect(reconcile(cart, [{ ...unchanged, unit }])).toMatchObject({
    lines: [{ quantity: 2, unit }],
    changes: [],
  });
});
