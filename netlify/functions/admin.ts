import type { Config } from '@netlify/functions';
import { adminApi } from '#app/api/admin.ts';
import { serveApi } from '#app/api/serve-api.ts';

export default serveApi(adminApi);

export const config: Config = { path: ['/api/admin/*'] };
