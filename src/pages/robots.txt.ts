import type { APIRoute } from 'astro';
import { cachePage } from '#server/cache/cache-page.ts';

const privatePaths = [
  '/admin',
  '/api/',
  '/auth',
  '/carrinho',
  '/checkout',
  '/payment-',
  '/pedido-confirmado/',
  '/perfil',
];

/** Every order and brand of every list would keep a crawler, and the database, busy for nothing. */
const endlessLists = ['/*?*search=', '/*?*sort=', '/*?*marca='];

export const GET: APIRoute = ({ cache, locals }) => {
  const headers = new Headers({ 'Content-Type': 'text/plain; charset=utf-8' });
  cachePage({ cache, response: { headers } });
  const lines = [
    'User-agent: *',
    'Allow: /api/catalog/photos/',
    'Allow: /api/square-photos/',
    ...[...privatePaths, ...endlessLists].map((path) => `Disallow: ${path}`),
    '',
    `Sitemap: ${locals.shop.config.siteUrl}/sitemap.xml`,
  ];
  return new Response(`${lines.join('\n')}\n`, { headers });
};
