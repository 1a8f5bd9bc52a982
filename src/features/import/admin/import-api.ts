import { hc, type ClientResponse } from 'hono/client';
import { answerTo, ApiError } from '#lib/api.ts';
import type { heldListRoutes } from '../server/held-list-routes.ts';
import type { importPhotoRoutes } from '../server/photo-routes.ts';
import type { importRoutes } from '../server/routes.ts';

export const importApi = hc<typeof importRoutes>('/api/import');
export const heldListApi = hc<typeof heldListRoutes>('/api/import/held');
export const photosApi = hc<typeof importPhotoRoutes>('/api/photos/imports');

const PAUSES_MS = [500, 2_000];

/** For a call that is safe to repeat, as every step of an import is. A refusal is final. */
export async function persistently<Body>(call: () => Promise<ClientResponse<Body>>): Promise<Body> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await answerTo(call());
    } catch (error) {
      if (error instanceof ApiError && error.status > 0 && error.status < 500) throw error;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
  return answerTo(call());
}
