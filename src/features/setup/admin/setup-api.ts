import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { MailSetup } from '../admin-contracts.ts';
import type { setupRoutes } from '../server/admin-routes.ts';

export const setupApi = hc<typeof setupRoutes>('/api/admin/setup');

export function useMailSetup(): UseQueryResult<MailSetup> {
  return useQuery({ queryKey: ['setup', 'mail'], queryFn: () => answerTo(setupApi.mail.$get()) });
}
