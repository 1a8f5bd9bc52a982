import { useCallback } from 'react';
import type { OrderSummary } from '#features/orders/contracts.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import type { PaymentProgress } from '../contracts.ts';
import { progressOf } from '../judge-payment.ts';
import { fetchPaymentProgress } from './payments-api.ts';

function dependsOnFlag(order: OrderSummary): boolean {
  return progressOf(order, true) !== progressOf(order, false);
}

/** Only the payments know of money that arrived without settling the order. */
async function hasFlaggedPayment(order: OrderSummary): Promise<boolean> {
  if (!dependsOnFlag(order)) return false;
  return (await fetchPaymentProgress(order.orderNsu)).progress === 'review';
}

/** Null until it is known, so that nobody who has paid is invited to pay again meanwhile. */
export function usePaymentProgress(order: OrderSummary): PaymentProgress | null {
  const flagged = useLoaded(useCallback(() => hasFlaggedPayment(order), [order]));
  if (flagged.status === 'loading' && dependsOnFlag(order)) return null;
  return progressOf(order, flagged.status === 'ready' && flagged.value);
}
