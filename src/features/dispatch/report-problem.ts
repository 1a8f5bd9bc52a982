import { formatMoney, sumCents } from '#lib/money.ts';
import type { DriverStop, NewReport } from './contracts.ts';

/** Judged on the phone, since with no signal the shop's refusal would come hours after the stop. */
export function problemWith(
  report: NewReport,
  { owedCents, toCollectCents }: Pick<DriverStop, 'owedCents' | 'toCollectCents'>,
): string | null {
  if (report.outcome === 'undone') return null;
  if (report.outcome === 'failed')
    return report.reason === 'other' && !report.note ? 'Escreva o motivo na observação.' : null;

  if (!report.receivedBy) return 'Informe quem recebeu.';
  const takenCents = sumCents(report.payments.map(({ amountCents }) => amountCents));
  if (Number.isNaN(takenCents)) return 'Escreva o valor como 150,00.';
  if (report.note) return null;
  if (takenCents > owedCents)
    return `O cliente deve só ${formatMoney(owedCents)}. Desconte o troco, ou explique na observação.`;
  return takenCents < toCollectCents
    ? `Faltam ${formatMoney(toCollectCents - takenCents)}. Informe o que recebeu, ou explique na observação.`
    : null;
}
