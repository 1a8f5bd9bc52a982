import { hc } from 'hono/client';
import type { auditRoutes } from '../server/admin-routes.ts';

export const auditApi = hc<typeof auditRoutes>('/api/admin/audit');
