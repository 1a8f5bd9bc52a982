import { hc } from 'hono/client';
import type { adminSearchRoutes } from '../server/admin-routes.ts';

export const searchApi = hc<typeof adminSearchRoutes>('/api/admin/search');
