import { hc } from 'hono/client';
import type { adminPageRoutes } from '../server/admin-routes.ts';

export const pagesApi = hc<typeof adminPageRoutes>('/api/admin/pages');
