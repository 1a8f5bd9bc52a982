import { Hono } from 'hono';
import { adminsOnly } from '#features/auth/server/guards.ts';
import { adminOrderRoutes } from '#features/orders/server/admin-routes.ts';
import { adminPaymentRoutes } from '#features/payments/server/admin-routes.ts';

/** The guard covers the whole prefix, so no route added here can forget it. */
export const adminApi = new Hono()
  .basePath('/admin')
  .use(adminsOnly)
  .route('/payments', adminPaymentRoutes)
  .route('/orders', adminOrderRoutes);
