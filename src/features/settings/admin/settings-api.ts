import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { PublicSettings, Settings } from '../definitions.ts';
import type { adminSettingsRoutes } from '../server/admin-routes.ts';
import type { settingsRoutes } from '../server/routes.ts';

export const settingsApi = hc<typeof adminSettingsRoutes>('/api/admin/settings');

export function useSettings(): UseQueryResult<Settings> {
  return useQuery({ queryKey: ['settings'], queryFn: () => answerTo(settingsApi.index.$get()) });
}

const publicApi = hc<typeof settingsRoutes>('/api/settings');

/** For a screen that is open to staff who may not read the margins. */
export function usePublicSettings(): UseQueryResult<PublicSettings> {
  return useQuery({
    queryKey: ['settings', 'public'],
    queryFn: () => answerTo(publicApi.index.$get()),
  });
}
