import { hc } from 'hono/client';
import { withKeyOf } from '#features/orders/ui/order-keys.ts';
import { answerTo } from '#lib/api.ts';
import type { WaysToPay } from '../contracts.ts';
import type { balanceRoutes } from '../server/balance-routes.ts';

const orders = hc<typeof balanceRoutes>('/api/orders');

export function fetchWaysToPay(id: string): Promise<WaysToPay> {
  return answerTo(orders[':id']['ways-to-pay'].$get({ param: { id } }, withKeyOf(id)));
}
