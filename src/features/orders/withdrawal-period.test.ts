import { expect, test } from 'vitest';
import { withdrawalTiming } from './withdrawal-period.ts';

test('the seven days end at midnight in São Paulo, not counting the day of delivery', () => {
  const deliveredAt = '2026-12-02T01:00:00.000Z';
  expect(withdrawalTiming('2026-12-09T02:59:00.000Z', deliveredAt)).toBe(
    'Dentro do prazo: entregue em 01/12/2026, com 7 dias até 08/12/2026.',
  );
  expect(withdrawalTiming('2026-12-09T03:00:00.000Z', deliveredAt)).toMatch(/^Depois do prazo/);
  expect(withdrawalTiming('2026-12-09T03:00:00.000Z', null)).toMatch(/^Dentro do prazo/);
});
