import { hc } from 'hono/client';
import type { adminStockRoutes } from '../server/admin-routes.ts';

export const stockApi = hc<typeof adminStockRoutes>('/api/admin/products');
