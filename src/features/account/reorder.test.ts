import { expect, test } from 'vitest';
import { planReorder } from './reorder.ts';

const bought = [
  { productId: 'a', productName: 'Cimento', unit: 'UN', unitPriceCents: 3000, quantity: 10 },
];
const cement = {
  id: 'a',
  name: 'Cimento',
  reference: 'C50',
  unit: 'UN',
  unitPriceCents: 3000,
  image: '/c.svg',
  step: 1,
  minimum: null,
};

test('an order that can be repeated as it was needs no explanation', () => {
  expect(planReorder(bought, [{ ...cement, stock: null }], [])).toEqual({
    additions: [{ ...cement, quantity: 10 }],
    changes: [],
  });
});

test("goes in at today's price, and only as far as the stock that the cart leaves", () => {
  const today = { ...cement, unitPriceCents: 3500, stock: 7 };
  const { additions, changes } = planReorder(bought, [today], [{ ...cement, quantity: 3 }]);
  expect(additions).toMatchObject([{ unitPriceCents: 3500, quantity: 4 }]);
  expect(changes).toHaveLength(2);
});

test('a new minimum is told, unless the cart has already met it', () => {
  const today = [{ ...cement, minimum: 20, stock: null }];
  expect(planReorder(bought, today, [])).toMatchObject({
    additions: [{ quantity: 20 }],
    changes: [{ message: expect.stringContaining('O mínimo é 20 un') }],
  });
  expect(planReorder(bought, today, [{ ...cement, quantity: 20 }])).toMatchObject({
    additions: [{ quantity: 10, minimum: 20 }],
    changes: [],
  });
});

test.each([
  ['não está mais à venda', [], 0],
  ['esgotou', [{ ...cement, stock: 0 }], 0],
  ['outra unidade', [{ ...cement, unit: 'KG', stock: 50 }], 0],
  ['seu carrinho já tem', [{ ...cement, stock: 3 }], 3],
])('says of a product left out: %s', (reason, fresh, quantity) => {
  expect(planReorder(bought, fresh, [{ ...cement, quantity }])).toEqual({
    additions: [],
    changes: [{ id: 'a', name: 'Cimento', message: expect.stringContaining(reason) }],
  });
});
