import { manualMethods, type ManualMethod } from '#features/payments/payment-methods.ts';
import { sumCents } from '#lib/money.ts';
import type { Payment } from './contracts.ts';

export type CentsByMethod = Partial<Record<ManualMethod, number>>;

export interface Taking {
  method: ManualMethod;
  collectedCents: number;
  countedCents: number;
}

/** What was collected against what came back. Cash is always counted, and the rest when there is any. */
export function takingsOf(
  stops: readonly { payments: readonly Payment[] }[],
  counted: CentsByMethod | null,
): Taking[] {
  const payments = stops.flatMap((stop) => stop.payments);
  return manualMethods
    .map((method) => ({
      method,
      collectedCents: sumCents(
        payments.filter((paid) => paid.method === method).map(({ amountCents }) => amountCents),
      ),
      countedCents: counted?.[method] ?? 0,
    }))
    .filter((each) => each.method === 'cash' || each.collectedCents + each.countedCents > 0);
}
