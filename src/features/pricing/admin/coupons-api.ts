import { hc } from 'hono/client';
import type { couponRoutes } from '../server/coupon-routes.ts';

export const couponsApi = hc<typeof couponRoutes>('/api/admin/coupons');
