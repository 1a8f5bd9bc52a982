import { Hono } from 'hono';
import { paymentRoutes } from '#features/payments/server/routes.ts';

export const paymentsApi = new Hono().route('/payments', paymentRoutes);
