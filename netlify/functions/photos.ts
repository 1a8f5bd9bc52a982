import type { Config } from '@netlify/functions';
import { photosApi } from '#app/api/photos.ts';
import { serveApi } from '#app/api/serve-api.ts';
import { MOST_PHOTO_BYTES } from '#lib/photo-variants.ts';

export default serveApi(photosApi, { maxBodyBytes: MOST_PHOTO_BYTES });

export const config: Config = { path: ['/api/photos', '/api/photos/*', '/api/square-photos/*'] };
