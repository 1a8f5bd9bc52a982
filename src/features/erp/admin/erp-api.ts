import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { apiKeyRoutes, erpStatusRoutes } from '../server/admin-routes.ts';
import type { ListStatus } from '../server/list-arrivals.ts';

export const keysApi = hc<typeof apiKeyRoutes>('/api/admin/api-keys');
const statusApi = hc<typeof erpStatusRoutes>('/api/admin/erp');

export function useListStatus(): UseQueryResult<ListStatus> {
  return useQuery({ queryKey: ['erp', 'status'], queryFn: () => answerTo(statusApi.index.$get()) });
}
