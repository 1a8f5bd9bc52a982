import { hc } from 'hono/client';
import type { adminPaymentRoutes, transactionRoutes } from '../server/admin-routes.ts';

export const paymentsApi = hc<typeof adminPaymentRoutes>('/api/admin/payments');
export const transactionsApi = hc<typeof transactionRoutes>('/api/admin/orders');
