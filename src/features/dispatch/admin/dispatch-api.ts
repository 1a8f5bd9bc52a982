import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { BoardLoad, Plan, PlannedStop } from '../admin-contracts.ts';
import type { dispatchRoutes } from '../server/admin-routes.ts';

export const dispatchApi = hc<typeof dispatchRoutes>('/api/admin/dispatch');

export const loadApi = dispatchApi.loads[':id'];

/** Under `orders`, so that whatever happens to an order refreshes the board. */
export const DISPATCH_QUERY = ['orders', 'dispatch'];

export function plannedStopsOf({ stops }: BoardLoad): PlannedStop[] {
  return stops.map(({ order, part }) => ({ orderId: order.id, part }));
}

export function replan(load: BoardLoad, changes: Partial<Plan>): Promise<unknown> {
  const { id, version, name } = load;
  const json = { version, name, stops: plannedStopsOf(load), ...changes };
  return answerTo(loadApi.$put({ param: { id }, json }));
}
