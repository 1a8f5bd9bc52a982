import { expect, test } from 'vitest';
import { reconcile } from './reconcile.ts';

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
  [{ unitPriceCents: null }, [], 'Não está mais à venda'],
])('applies %j and tells the shopper', (news, lines, message) => {
  expect(reconcile([line], [{ ...unchanged, ...news }])).toMatchObject({
    lines,
    changes: [{ name: 'Areia', message: expect.stringContaining(message) }],
  });
});
