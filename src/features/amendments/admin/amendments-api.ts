import { hc } from 'hono/client';
import type { amendmentRoutes } from '../server/admin-routes.ts';

export const amendmentsApi = hc<typeof amendmentRoutes>('/api/admin/orders');
