import { getStore, type Store } from '@netlify/blobs';
import type { PhotoStore } from './photo-store.ts';

/** Opened on each use, because Netlify hands over its credentials with each request. */
function store(): Store {
  return getStore('photos');
}

export const blobPhotoStore: PhotoStore = {
  async put(key, bytes) {
    await store().set(key, new Blob([bytes]));
  },
  async get(key) {
    const stored: ArrayBuffer | null = await store().get(key, { type: 'arrayBuffer' });
    return stored && new Uint8Array(stored);
  },
};
