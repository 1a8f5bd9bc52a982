import { hc } from 'hono/client';
import { answerTo, messageOf } from '#lib/api.ts';
import { toast } from '#ui/toast.ts';
import type { Correction, MatchedList, PastedList } from '../contracts.ts';
import type { adminMaterialListRoutes } from '../server/admin-routes.ts';
import type { materialListRoutes } from '../server/routes.ts';

const listApi = hc<typeof materialListRoutes>('/api/catalog/material-list');
const adminListApi = hc<typeof adminMaterialListRoutes>('/api/admin/material-list');

export function fetchList(json: PastedList): Promise<MatchedList> {
  return answerTo(listApi.index.$post({ json }));
}

/** For staff. The sale goes on whether or not it is saved. */
export async function sendCorrection(json: Correction): Promise<boolean> {
  try {
    await answerTo(adminListApi.corrections.$put({ json }));
    return true;
  } catch (error) {
    const title = 'A escolha não foi guardada para as próximas listas';
    toast({ title, description: messageOf(error), variant: 'destructive' });
    return false;
  }
}
