import { sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { saveProducts } from '#features/catalog/server/save-products.ts';
import { packageFiles } from '#host/package-files.ts';
import { loadFunction } from '#host/web/functions.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { findAccount } from '#features/payments/server/account.ts';
import { withShop } from '#server/shop.ts';
import { startBlobs } from '#tests/support/blobs.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { startNeonProxy } from '#tests/support/neon-proxy.ts';
import { startPurgeApi } from '#tests/support/purge-api.ts';
import catalog from '../../netlify/functions/catalog.ts';
import timedWork from '../../netlify/functions/timed-work.ts';

// The functions run here as on Netlify, with no host: this server is its purge API and its CDN.
const netlify = await startPurgeApi();

const shop = await shopForThisFile();
const products = await Promise.all(
  [1, 2, 3, 4, 5].map(() => shop.product({ categoryPath: ['Pintura'] })),
);
await shop.sql('delete from page_purges');
const neon = await startNeonProxy(shop.database.url);
afterAll(() => Promise.all([netlify.stop(), neon.stop()]));

for (const [name, value] of Object.entries({
  DATABASE_URL: shop.database.url,
  NEON_WS_PROXY: neon.address,
  AUTH_SECRET: 'a secret for this test alone',
  SITE_URL: netlify.url,
  SITE_ID: 'site',
  NETLIFY_API_URL: netlify.url,
  NETLIFY_PURGE_API_TOKEN: netlify.token,
})) {
  vi.stubEnv(name, value);
}

function reprice({ reference }: { reference: string }, priceCents: number) {
  return shop.db.transaction((tx) => saveProducts(tx, [{ reference, priceCents }]));
}

test('five edits in a row lose no purge to Netlify’s limit, and are prebuilt once it spreads', async () => {
  const background: Promise<unknown>[] = [];
  for (const product of products) {
    await reprice(product, 2000);
    const request = new Request(`${netlify.url}/api/catalog/nothing`, { method: 'POST' });
    const answer = await catalog(request, {
      ip: '127.0.0.1',
      waitUntil: (work) => background.push(work),
    });
    expect(answer.status).toBe(404);
  }
  await Promise.all(background);

  expect(netlify.seen.refusals).toBeGreaterThan(0);
  expect(netlify.purgedTags()).toEqual(
    expect.arrayContaining(products.map(({ id }) => `product:${id}`)),
  );
  expect(await shop.sql('select 1 from page_purges where sent_at is null')).toEqual([]);
  expect(netlify.seen.renewed).toContain('/categoria/pintura');
});

test('a purge that gets no answer holds up no request for good, and is sent again', async () => {
  netlify.forget();
  netlify.stallOnce();
  await shop.db.transaction((tx) => recordPurge(tx, [tags.product(products[0].id)]));
  await timedWork(new Request(netlify.url), { ip: '127.0.0.1' });
  expect(netlify.purgedTags()).toEqual([`product:${products[0].id}`]);
});

test('a page that was being rendered while its purge went by is not left in the CDN', async () => {
  const renderPage = await loadFunction(packageFiles.pageFunction);
  const render = () => renderPage(new Request(`${netlify.url}/termos`), { ip: '127.0.0.1' });
  const isForCdn = ({ headers }: Response) => headers.has('Netlify-CDN-Cache-Control');

  const { overtaken } = await shop.db.transaction(async (holding) => {
    await holding.execute(sql`lock table page_contents`);
    const rendering = render();
    await expect
      .poll(() =>
        shop.sql(
          `select 1 from pg_locks where not granted and relation = 'page_contents'::regclass`,
        ),
      )
      .not.toEqual([]);
    await shop.db.transaction((tx) => recordPurge(tx, [tags.content('termos')]));
    await withShop({}, ({ db, pages }) => pages.applyPurges(db));
    return { overtaken: rendering };
  });

  expect([isForCdn(await overtaken), isForCdn(await render())]).toEqual([false, true]);
});

test('a connection that Neon drops while waking is tried again', async () => {
  neon.refuseNext(2);
  const answer = await catalog(new Request(`${netlify.url}/api/catalog/categories`), {
    ip: '127.0.0.1',
  });
  expect(await answer.json()).toMatchObject({ items: [{ name: 'Pintura' }] });
});

test('a preview sees the shop’s photos but keeps its own apart, and takes no money', async () => {
  const blobs = await startBlobs();
  onTestFinished(() => blobs.stop());
  vi.stubEnv('NETLIFY_BLOBS_CONTEXT', blobs.functionVariables.NETLIFY_BLOBS_CONTEXT);
  vi.stubEnv('INFINITEPAY_HANDLE', 'loja');
  vi.stubEnv('INFINITEPAY_API_URL', netlify.url);
  const inContext = (context: string) =>
    withShop({ deploy: { context } }, async (opened) => opened);
  const [production, preview] = [await inContext('production'), await inContext('deploy-preview')];

  await production.photos.put('real', new Uint8Array([1]));
  await preview.photos.put('trial', new Uint8Array([2]));
  expect(await preview.photos.get('real')).toEqual(new Uint8Array([1]));
  expect(await production.photos.keys()).toEqual(['real']);
  const accounts = await Promise.all([production, await inContext(''), preview].map(findAccount));
  expect(accounts.map((account) => account?.handle)).toEqual(['loja', 'loja', undefined]);
});
