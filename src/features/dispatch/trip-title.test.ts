import { expect, test } from 'vitest';
import { tripTitle } from './trip-title.ts';

test.each([
  ['on_the_way', 'shipped', 'Sua entrega está a caminho'],
  ['on_the_way', 'processing', 'Parte do seu pedido está a caminho'],
  ['delivered', 'delivered', 'Entrega feita'],
  ['delivered', 'processing', 'Parte do pedido foi entregue'],
  ['delivered', 'shipped', 'Parte do pedido foi entregue'],
] as const)('a trip that is %s, of an order that is %s, reads "%s"', (state, status, title) => {
  expect(tripTitle(state, status)).toBe(title);
});
