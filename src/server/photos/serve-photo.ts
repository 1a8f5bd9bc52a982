import { hashInKey } from '#lib/photo-variants.ts';
import { ShopError } from '../errors.ts';
import type { PhotoStore } from './photo-store.ts';

const FOR_EVER = 'public, max-age=31536000, immutable';

export function lastingImage(bytes: Uint8Array<ArrayBuffer>, contentType: string): Response {
  return new Response(bytes, {
    headers: {
      'Content-Type': contentType,
      'Cache-Control': FOR_EVER,
      'Netlify-CDN-Cache-Control': `${FOR_EVER}, durable`,
      'Netlify-Vary': 'query=_',
    },
  });
}

export async function servePhoto(photos: PhotoStore, key: string): Promise<Response> {
  const bytes = hashInKey(key) ? await photos.get(key) : null;
  if (!bytes) throw new ShopError('NOT_FOUND');
  return lastingImage(bytes, key.endsWith('.png') ? 'image/png' : 'image/webp');
}
