import { hc } from 'hono/client';
import type { adminDeliveryRoutes } from '../server/admin-routes.ts';

export const deliveryApi = hc<typeof adminDeliveryRoutes>('/api/admin/delivery');
