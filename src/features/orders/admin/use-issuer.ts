import { useQuery } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { issuerLines } from '#features/settings/issuer-lines.ts';
import type { settingsRoutes } from '#features/settings/server/routes.ts';
import { answerTo } from '#lib/api.ts';

const settings = hc<typeof settingsRoutes>('/api/settings');

/** The shop's lines for the head of a sheet, which is still of use without them. */
export function useIssuer(): string[] {
  const { data } = useQuery({
    queryKey: ['issuer'],
    queryFn: () => answerTo(settings.index.$get()),
  });
  return data ? issuerLines(data) : [];
}
