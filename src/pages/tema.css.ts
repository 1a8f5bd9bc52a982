import type { APIRoute } from 'astro';
import { themeCss } from '#features/appearance/theme.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { cachePage } from '#server/cache/cache-page.ts';

/** The theme, for the pages that do not read the database and so cannot carry it. */
export const GET: APIRoute = async ({ cache, locals }) => {
  const headers = new Headers({ 'Content-Type': 'text/css; charset=utf-8' });
  const css = themeCss(await readPublicSettings(locals.shop.db));
  cachePage({ cache, response: { headers } });
  return new Response(css, { headers });
};
