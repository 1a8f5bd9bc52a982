import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import { MOST_PHOTO_BYTES } from '#lib/photo-variants.ts';
import { shrinkPhoto } from '#ui/admin/shrink-photo.ts';
import type { PreviewFacts } from '../contracts.ts';
import type { appearanceRoutes } from '../server/admin-routes.ts';
import type { logoRoutes } from '../server/logo-routes.ts';
import type { StoredLogo } from '../server/store-logo.ts';

const appearanceApi = hc<typeof appearanceRoutes>('/api/admin/appearance');
const logoApi = hc<typeof logoRoutes>('/api/photos/logo');

export function usePreviewFacts(): UseQueryResult<PreviewFacts> {
  return useQuery({
    queryKey: ['appearance'],
    queryFn: () => answerTo(appearanceApi.index.$get()),
  });
}

/** Shrinking loses transparency, so a logo goes whole whenever it fits. */
export async function uploadLogo(file: Blob): Promise<StoredLogo> {
  const body = file.size <= MOST_PHOTO_BYTES ? file : await shrinkPhoto(file);
  return answerTo(logoApi.index.$post(undefined, { init: { body } }));
}
