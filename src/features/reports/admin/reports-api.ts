import { hc } from 'hono/client';
import type { reportRoutes } from '../server/admin-routes.ts';

export const reportsApi = hc<typeof reportRoutes>('/api/admin/reports');
