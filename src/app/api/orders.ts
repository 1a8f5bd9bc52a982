import { Hono } from 'hono';
import { cartRoutes, estimateRoutes } from '#features/cart/server/routes.ts';
import { checkoutRoutes } from '#features/checkout/server/routes.ts';
import { shopperRoutes } from '#features/checkout/server/shopper-routes.ts';
import { deliveryRoutes } from '#features/delivery/server/routes.ts';
import { driverRoutes } from '#features/dispatch/server/routes.ts';
import { orderRoutes } from '#features/orders/server/routes.ts';
import { quoteRoutes } from '#features/sales/server/routes.ts';
import { balanceRoutes } from '#features/payments/server/balance-routes.ts';

export const ordersApi = new Hono()
  .route('/cart', cartRoutes)
  .route('/cart', shopperRoutes)
  .route('/delivery', deliveryRoutes)
  .route('/driver', driverRoutes)
  .route('/estimates', estimateRoutes)
  .route('/orders', checkoutRoutes)
  .route('/orders', quoteRoutes)
  .route('/orders', balanceRoutes)
  .route('/orders', orderRoutes);
