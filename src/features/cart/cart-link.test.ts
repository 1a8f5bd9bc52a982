import { expect, test } from 'vitest';
import { cartLinkPath } from './cart-link.ts';
import { readCartLink } from './read-cart-link.ts';

const cable = { id: 'a', name: 'Cabo', unitPriceCents: 247, image: '', unit: 'm', step: 0.1 };
const read = (path: string) => readCartLink(new URL(path, 'https://loja.example').searchParams);

test.each([
  { method: 'delivery', zipCode: '30130010' },
  { method: 'pickup', zipCode: null },
] as const)('carries any reference, and $method', (shipping) => {
  const lines = [
    { ...cable, reference: 'CB_2,5 3/4"&x.', quantity: 12.5 },
    { ...cable, id: 'b', unit: 'm²', quantity: 1 },
  ];
  expect(read(cartLinkPath(lines, shipping))).toEqual({
    lines: [
      { key: 'CB_2,5 3/4"&x.', quantity: 12.5, unit: 'm' },
      { key: 'b', quantity: 1, unit: 'm²' },
    ],
    shipping,
  });
});

test('keeps the whole lines of a link that was cut or altered', () => {
  expect(read('/?i=0_m_A&i=1.2.3_m_B&i=1_m_%00&i=2_SC_C&i=3_S&para=301')).toEqual({
    lines: [{ key: 'C', quantity: 2, unit: 'SC' }],
    shipping: { method: null, zipCode: null },
  });
});
