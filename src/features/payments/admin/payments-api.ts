import { hc } from 'hono/client';
import type { adminPaymentRoutes } from '../server/admin-routes.ts';

export const paymentsApi = hc<typeof adminPaymentRoutes>('/api/admin/payments');
