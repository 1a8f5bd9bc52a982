import { hc } from 'hono/client';
import type { adminProductRoutes } from '../server/admin-product-routes.ts';

export const productsApi = hc<typeof adminProductRoutes>('/api/admin/products');
