import { expect, test } from 'vitest';
import { explainCancellation } from './cancellation.ts';

test('a refund that was reversed is no longer given as the cause', () => {
  const cancellation = { cause: 'refunded', message: null } as const;
  expect(explainCancellation(cancellation, 'refunded')).toContain('devolveu todo o valor pago');
  expect(explainCancellation(cancellation, 'approved')).toBe('A loja cancelou este pedido.');
});

test.each(['Sem estoque', 'Sem estoque.'])('the message "%s" ends its sentence once', (message) => {
  expect(explainCancellation({ cause: 'shop', message }, 'cancelled')).toBe(
    'A loja cancelou este pedido. Motivo: Sem estoque.',
  );
});
