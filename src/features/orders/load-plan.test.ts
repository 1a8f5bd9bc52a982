import { expect, test } from 'vitest';
import { dayRemark } from './load-plan.ts';

const TODAY = '2026-03-10';

test.each([
  ['2026-03-10', TODAY, null],
  ['2026-03-09', TODAY, 'Atrasado: era para 09/03/2026'],
  ['2026-03-10', '2026-03-12', 'Marcado para 10/03/2026'],
  ['2026-03-09', '2026-03-12', 'Marcado para 09/03/2026'],
  ['2026-03-11', TODAY, 'Marcado para 11/03/2026'],
  [undefined, TODAY, 'Sem dia marcado'],
])('a delivery for %s, on the sheet of %s, reads %s', (day, sheetDay, remark) => {
  const delivery = { method: 'delivery', zoneName: '', day } as const;
  expect(dayRemark({ address: null, delivery }, sheetDay, TODAY)).toBe(remark);
});
