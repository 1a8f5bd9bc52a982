import { hc } from 'hono/client';
import type { adminCustomerRoutes } from '../server/admin-routes.ts';

export const customersApi = hc<typeof adminCustomerRoutes>('/api/admin/customers');
