import { buffer, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { and, eq, isNull } from 'drizzle-orm';
import { findProducts } from '#features/catalog/server/product-queries.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { inBatches } from '#server/database/bulk.ts';
import { products } from '#server/schema/catalog.ts';
import type { Shop } from '#server/shop.ts';
import type { FeedFormat } from '../feed-formats.ts';
import { feedItemOf } from '../feed-item.ts';
import { omission } from './omission.ts';

// A Netlify function may answer 6 MB. An item with six photos and a long description takes 2 kB.
const MOST_UNCOMPRESSED = 2000;
const MOST_IN_FULL = 10_000;

async function* chunksOf(
  { db, config }: Shop,
  format: FeedFormat,
  ids: string[],
): AsyncGenerator<string> {
  const seller = { name: (await readSettings(db)).company_name, siteUrl: config.siteUrl };
  const terms = { siteUrl: config.siteUrl, now: new Date(), isBrief: ids.length > MOST_IN_FULL };

  yield format.opening(seller);
  for (const batch of inBatches(ids)) {
    const items = (await findProducts(db, batch)).flatMap(({ priceCents, ...product }) =>
      priceCents === null ? [] : feedItemOf({ ...product, priceCents }, terms),
    );
    yield format.batch(items, seller);
  }
  yield format.closing;
}

/** One address whatever the catalogue's size: a large feed is gzipped as it is written. */
export async function writeFeed(shop: Shop, format: FeedFormat): Promise<Response> {
  const listed = await shop.db
    .select({ id: products.id })
    .from(products)
    .where(and(eq(products.isActive, true), isNull(omission)))
    .orderBy(products.sortName, products.id);
  const ids = listed.map(({ id }) => id);

  const headers = new Headers({ 'Content-Type': format.contentType, 'X-Robots-Tag': 'noindex' });
  const chunks = chunksOf(shop, format, ids);
  if (ids.length <= MOST_UNCOMPRESSED) return new Response(await text(chunks), { headers });

  headers.set('Content-Encoding', 'gzip');
  return new Response(new Uint8Array(await pipeline(chunks, createGzip(), buffer)), { headers });
}
