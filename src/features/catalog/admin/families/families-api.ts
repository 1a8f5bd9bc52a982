import { hc } from 'hono/client';
import type { adminFamilyRoutes } from '../../server/family-routes.ts';

export const familiesApi = hc<ReturnType<typeof adminFamilyRoutes>>('/api/admin/families');

export const familiesLink = { to: '/admin/families', label: 'Famílias' };
