import type { APIRoute } from 'astro';
import { countSitemapParts, sitemapPaths, sitemapXml } from '#app/storefront/sitemap.ts';
import { cachePage } from '#server/cache/cache-page.ts';
import { tags } from '#server/cache/tags.ts';

/** One list of addresses, or an index of parts when the catalogue outgrows one. */
export const GET: APIRoute = async ({ cache, locals, url }) => {
  const { db, config } = locals.shop;
  const parts = Array.from({ length: await countSitemapParts(db) }, (_, index) => index + 1);
  const asked = url.searchParams.get('parte');
  const part = Number(asked ?? 1);
  if (!parts.includes(part)) return new Response(null, { status: 404 });

  const isIndex = asked === null && parts.length > 1;
  const paths = isIndex
    ? parts.map((each) => `/sitemap.xml?parte=${each}`)
    : await sitemapPaths(db, part);
  const addresses = paths.map((path) => config.siteUrl + path);

  const headers = new Headers({ 'Content-Type': 'application/xml; charset=utf-8' });
  cachePage(
    { cache, response: { headers } },
    { tags: [tags.categories, tags.categoryCounts], query: ['parte'] },
  );
  return new Response(sitemapXml(isIndex ? 'sitemapindex' : 'urlset', addresses), { headers });
};
