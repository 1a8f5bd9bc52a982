import { hc } from 'hono/client';
import type { privacyRoutes } from '../server/admin-routes.ts';

export const privacyApi = hc<typeof privacyRoutes>('/api/admin/customers');
