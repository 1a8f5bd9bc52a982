import { Hono } from 'hono';
import { signedInOnly } from '#features/auth/server/guards.ts';
import { checkoutRoutes } from '#features/checkout/server/routes.ts';
import { orderRoutes } from '#features/orders/server/routes.ts';

export const ordersApi = new Hono()
  .basePath('/orders')
  .use(signedInOnly)
  .route('/', checkoutRoutes)
  .route('/', orderRoutes);
