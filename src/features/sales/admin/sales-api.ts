import { hc } from 'hono/client';
import type { adminQuoteRoutes, saleRoutes } from '../server/admin-routes.ts';

export const salesApi = hc<typeof saleRoutes>('/api/admin/sales');
export const quotesApi = hc<typeof adminQuoteRoutes>('/api/admin/quotes');
