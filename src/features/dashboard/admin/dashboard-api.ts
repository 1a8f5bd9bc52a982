import { hc } from 'hono/client';
import type { dashboardRoutes } from '../server/admin-routes.ts';

export const dashboardApi = hc<typeof dashboardRoutes>('/api/admin/dashboard');
