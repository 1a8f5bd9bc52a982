import type { Config } from '@netlify/functions';
import { paymentsApi } from '#app/api/payments.ts';
import { serveApi } from '#app/api/serve-api.ts';

export default serveApi(paymentsApi);

export const config: Config = { path: ['/api/payments/*'] };
