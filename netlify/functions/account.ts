import type { Config } from '@netlify/functions';
import { accountApi } from '#app/api/account.ts';
import { serveApi } from '#app/api/serve-api.ts';

export default serveApi(accountApi);

export const config: Config = { path: ['/api/auth/*', '/api/account/*'] };
