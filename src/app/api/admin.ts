import { Hono } from 'hono';
import { adminCustomerRoutes } from '#features/account/server/admin-routes.ts';
import { adminsOnly } from '#features/auth/server/guards.ts';
import { dashboardRoutes } from '#features/dashboard/server/admin-routes.ts';
import { adminOrderRoutes } from '#features/orders/server/admin-routes.ts';
import { adminPaymentRoutes } from '#features/payments/server/admin-routes.ts';

/** The guard covers the whole prefix, so no route added here can forget it. */
export const adminApi = new Hono()
  .basePath('/admin')
  .use(adminsOnly)
  .route('/dashboard', dashboardRoutes)
  .route('/customers', adminCustomerRoutes)
  .route('/payments', adminPaymentRoutes)
  .route('/orders', adminOrderRoutes);
