import { ShopError } from '../errors.ts';
import type { PhotoStore } from './photo-store.ts';

const FOR_EVER = 'public, max-age=31536000, immutable';

export async function servePhoto(photos: PhotoStore, key: string): Promise<Response> {
  const bytes = /^[0-9a-f]{32}-\d{1,4}\.webp$/.test(key) ? await photos.get(key) : null;
  if (!bytes) throw new ShopError('NOT_FOUND');
  return new Response(bytes, {
    headers: {
      'Content-Type': 'image/webp',
      'Cache-Control': FOR_EVER,
      'Netlify-CDN-Cache-Control': `${FOR_EVER}, durable`,
      'Netlify-Vary': 'query=_',
    },
  });
}
