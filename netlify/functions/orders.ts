import type { Config } from '@netlify/functions';
import { ordersApi } from '#app/api/orders.ts';
import { serveApi } from '#app/api/serve-api.ts';

export default serveApi(ordersApi);

export const config: Config = {
  path: [
    '/api/orders',
    '/api/orders/*',
    '/api/cart/*',
    '/api/delivery/*',
    '/api/driver/*',
    '/api/estimates',
  ],
};
