import { hc } from 'hono/client';
import type { adminOrderRoutes } from '../server/admin-routes.ts';

export const ordersApi = hc<typeof adminOrderRoutes>('/api/admin/orders');
