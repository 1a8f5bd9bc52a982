import type { DriverStop, NewReport, Outcome } from './contracts.ts';

/** A report as it waits on the driver's phone. */
export interface Tap {
  report: NewReport;
  /** By the phone's clock, in milliseconds. */
  tappedAt: number;
  /** The order's number, by which the driver tells the shop if the report cannot be sent. */
  orderNumber: string;
  /** The shop has it. It stays until its photo has gone too, and the load has been read again. */
  isSent?: boolean;
  /** Why the shop would not take it. */
  refusal?: string;
}

export function isWaiting({ isSent, refusal }: Tap): boolean {
  return !isSent && !refusal;
}

export function outcomeIn(report: NewReport): Outcome {
  const nothing = { receivedBy: null, reason: null, payments: [] };
  if (report.outcome === 'undone') return { ...nothing, state: 'pending' };
  if (report.outcome === 'failed') return { ...nothing, state: 'failed', reason: report.reason };
  const { receivedBy, payments } = report;
  return { ...nothing, state: 'delivered', receivedBy, payments };
}

/** The stop as the driver left it. A tap that the shop's copy has, or has overtaken, changes nothing. */
export function withTaps(stop: DriverStop, taps: readonly Tap[]): DriverStop {
  let shown = stop;
  for (const { report, refusal } of taps) {
    if (refusal || report.stopId !== stop.id || report.follows !== shown.lastReportId) continue;
    const isDriversWord = report.outcome !== 'undone';
    shown = { ...shown, ...outcomeIn(report), lastReportId: report.id, isDriversWord };
  }
  if (shown === stop || stop.payments.length === 0) return shown;
  // The payments that the shop's copy counts have been taken back, and are owed again.
  const undoneCents = stop.payments.reduce((cents, paid) => cents + paid.amountCents, 0);
  const owedCents = stop.owedCents + undoneCents;
  const toCollectCents = stop.paysOnDelivery ? owedCents : 0;
  return { ...shown, owedCents, toCollectCents, pix: null, warnings: [] };
}
