import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import { isStoredPhoto } from '#lib/photo-variants.ts';
import { shrinkPhoto } from '#ui/admin/shrink-photo.ts';
import { toast } from '#ui/toast.ts';
import type { photoRoutes } from '../server/photo-routes.ts';

const photosApi = hc<typeof photoRoutes>('/api/photos');

export async function uploadPhoto(file: Blob): Promise<string> {
  const init = { body: await shrinkPhoto(file) };
  return (await answerTo(photosApi.index.$post(undefined, { init }))).imageUrl;
}

/** The `imageUrl` to save for a typed address: the shop's own copy, if one can be made. */
export async function copyPhoto(url: string): Promise<string> {
  if (isStoredPhoto(url)) return url;
  const { imageUrl, isExternal } = await answerTo(photosApi['from-url'].$post({ json: { url } }));
  if (isExternal) {
    toast({
      title: 'A foto ficou como imagem externa',
      description: 'Não foi possível copiá-la. Ela só aparece enquanto o outro site a mantiver.',
    });
  }
  return imageUrl;
}
