import type { Outcome } from './contracts.ts';
import type { LoadRow, Stop } from './load.ts';
import { paymentsAt, standingReport, stopStateOf } from './stop.ts';

export function outcomeOf(load: LoadRow, stop: Stop): Outcome {
  const report = standingReport(stop.reports);
  return {
    state: stopStateOf(load, stop),
    receivedBy: report?.receivedBy ?? null,
    reason: report?.reason ?? null,
    payments: paymentsAt(stop).flatMap(({ method, amountCents }) =>
      method ? { method, amountCents } : [],
    ),
  };
}
