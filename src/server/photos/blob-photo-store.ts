import { getStore, type Store } from '@netlify/blobs';
import type { PhotoStore } from './photo-store.ts';

/** For reaching a site's Blobs from outside it. A function is given its own with each request. */
export interface BlobCredentials {
  siteID: string;
  token: string;
  apiURL: string | undefined;
}

export function blobPhotoStore(name = 'photos', credentials?: BlobCredentials): PhotoStore {
  const store = (): Store => getStore({ name, ...credentials });
  return {
    async put(key, bytes) {
      await store().set(key, new Blob([bytes]));
    },
    async get(key) {
      const stored: ArrayBuffer | null = await store().get(key, { type: 'arrayBuffer' });
      return stored && new Uint8Array(stored);
    },
    async delete(key) {
      await store().delete(key);
    },
    async keys() {
      return (await store().list()).blobs.map(({ key }) => key);
    },
  };
}

/** Every deploy of a site shares its Blobs, so a preview may read the shop's photos but keeps its own apart. */
export function previewPhotoStore(): PhotoStore {
  const [own, shops] = [blobPhotoStore('preview-photos'), blobPhotoStore()];
  return { ...own, get: async (key) => (await own.get(key)) ?? shops.get(key) };
}
