import { Hono } from 'hono';
import { accountRoutes } from '#features/account/server/routes.ts';
import { authRoutes } from '#features/auth/server/routes.ts';
import { statementRoutes } from '#features/credit/server/routes.ts';
import { customerInvitationRoutes } from '#features/customers/server/routes.ts';
import { moveOrders } from '#features/orders/server/move-orders.ts';
import { invitationRoutes } from '#features/staff/server/routes.ts';

export const accountApi = new Hono()
  .route('/auth/staff-invitation', invitationRoutes)
  .route('/auth', authRoutes)
  .route('/account', accountRoutes)
  .route('/account', statementRoutes)
  .route('/account/invitation', customerInvitationRoutes(moveOrders));
