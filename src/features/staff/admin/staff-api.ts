import { hc } from 'hono/client';
import type { staffRoutes, teamRoutes } from '../server/admin-routes.ts';

export const staffApi = hc<typeof staffRoutes>('/api/admin/customers');

export const teamApi = hc<typeof teamRoutes>('/api/admin/team');
