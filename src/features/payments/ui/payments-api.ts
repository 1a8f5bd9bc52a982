import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { PaymentNotice, PaymentProgress } from '../contracts.ts';
import type { paymentRoutes } from '../server/routes.ts';

const payments = hc<typeof paymentRoutes>('/api/payments');

export function fetchPaymentProgress(
  orderNsu: string,
): Promise<{ orderId: string; progress: PaymentProgress; isGuest: boolean }> {
  return answerTo(payments.status.$get({ query: { orderNsu } }));
}

export async function verifyPayment(notice: PaymentNotice, ownNsu: string): Promise<void> {
  await answerTo(payments.verify.$post({ json: { ...notice, ownNsu } }));
}
