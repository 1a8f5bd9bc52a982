import { expect, test } from 'vitest';
import { problemWith } from './report-problem.ts';
import { reportFrom } from './typed-report.ts';

test.each([
  [{ cash: '60', pix: '40,00' }, 'no problem'],
  [{ cash: '100', receivedBy: ' ' }, 'Informe quem recebeu'],
  [{ cash: 'cem' }, 'Escreva o valor'],
  [{}, '100,00. Informe o que recebeu'],
  [{ cash: '150' }, 'Desconte o troco'],
  [{ cash: '60', note: 'Paga o resto amanhã' }, 'no problem'],
])('with R$ 100,00 to collect, %o gets %s', (typed, problem) => {
  const stop = { id: 'stop', lastReportId: null, owedCents: 10_000, toCollectCents: 10_000 };
  const report = reportFrom(stop, 'delivered', { receivedBy: 'Zé', ...typed });
  expect(problemWith(report, stop) ?? 'no problem').toContain(problem);
});
