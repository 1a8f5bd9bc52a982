import { hc } from 'hono/client';
import type { staffRoutes } from '../server/admin-routes.ts';

export const staffApi = hc<typeof staffRoutes>('/api/admin/customers');
