import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { Settings } from '../definitions.ts';
import type { adminSettingsRoutes } from '../server/admin-routes.ts';

export const settingsApi = hc<typeof adminSettingsRoutes>('/api/admin/settings');

export function useSettings(): UseQueryResult<Settings> {
  return useQuery({ queryKey: ['settings'], queryFn: () => answerTo(settingsApi.index.$get()) });
}
