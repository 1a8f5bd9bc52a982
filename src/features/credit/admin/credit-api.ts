import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { Statement } from '../contracts.ts';
import type { adminCreditRoutes } from '../server/admin-routes.ts';

export const creditApi = hc<typeof adminCreditRoutes>('/api/admin/credit');

/** Its key starts with `orders`, so it refreshes when any order changes. */
export function useStatement(id: string, from?: string): UseQueryResult<Statement> {
  return useQuery({
    queryKey: ['orders', 'statement', id, from],
    queryFn: () => answerTo(creditApi[':id'].$get({ param: { id }, query: { from } })),
    placeholderData: keepPreviousData,
  });
}
