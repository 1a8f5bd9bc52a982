import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { OrderDetail, TrackedOrder } from '../contracts.ts';
import type { orderRoutes } from '../server/routes.ts';
import { withKeyOf } from './order-keys.ts';

const orders = hc<typeof orderRoutes>('/api/orders');

export function fetchOrder(id: string): Promise<TrackedOrder> {
  return answerTo(orders[':id'].$get({ param: { id: encodeURIComponent(id) } }, withKeyOf(id)));
}

export function cancelOrder(id: string): Promise<OrderDetail> {
  return answerTo(orders[':id'].cancel.$post({ param: { id } }, withKeyOf(id)));
}

export function withdrawFromOrder(id: string, reason: string): Promise<OrderDetail> {
  return answerTo(
    orders[':id'].withdrawal.$post({ param: { id }, json: { reason } }, withKeyOf(id)),
  );
}
