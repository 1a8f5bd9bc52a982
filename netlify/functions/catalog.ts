import type { Config } from '@netlify/functions';
import { catalogApi } from '#app/api/catalog.ts';
import { serveApi } from '#app/api/serve-api.ts';

export default serveApi(catalogApi);

export const config: Config = { path: ['/api/catalog/*', '/api/health', '/api/ping'] };
