import { afterAll, beforeAll, expect, test } from 'vitest';
import { startShop, type TestShop } from '#tests/support/shop.ts';

let shop: TestShop;
beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.stop());

const visit = (path: string) => shop.visitor().get(path);

async function listedIn(sitemap: string) {
  const entries = (await visit(sitemap)).text.matchAll(/<loc>(.*?)<\/loc>/g);
  return [...entries].map(([, address]) => address.replace(shop.url, ''));
}

function structuredData(html: string) {
  const blocks = html.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/g);
  return [...blocks].map(([, json]) => JSON.parse(json));
}

test('a product page describes itself to search engines, with its name as text', async () => {
  const name = 'Luva </script><b>';
  const { id, reference } = await shop.product({
    name,
    categoryPath: ['Tubos'],
    priceCents: 1990,
    costCents: 777,
    stockOnHand: 0,
  });
  const { text } = await visit(`/produto/${id}?utm_source=zap`);
  const url = `${shop.url}/produto/${id}`;

  expect(text).toContain('<title>Luva &lt;/script&gt;&lt;b&gt; | Minha Loja</title>');
  expect(text).toContain(`<link rel="canonical" href="${url}">`);
  expect(text).toContain(`<meta property="og:url" content="${url}">`);
  expect(text).toContain('<meta name="description" content="R$ 19,90 por un. Luva');
  expect(text).not.toContain('7,77');
  expect(structuredData(text)).toMatchObject([
    {
      '@type': 'BreadcrumbList',
      itemListElement: [{ name: 'Início' }, { name: 'Tubos' }, { name, item: url }],
    },
    {
      '@type': 'Product',
      name,
      sku: reference,
      offers: {
        price: '19.90',
        priceCurrency: 'BRL',
        availability: 'https://schema.org/OutOfStock',
      },
    },
  ]);
});

test('a sorted or filtered list points to its plain address, and a search is not indexed', async () => {
  await shop.product({ categoryPath: ['Telhas'] });
  const canonical = `<link rel="canonical" href="${shop.url}/categoria/telhas">`;
  expect((await visit('/categoria/telhas?sort=preco-desc')).text).toContain(canonical);
  expect((await visit('/produtos?categoria=Telhas')).text).toContain(canonical);
  expect((await visit('/produtos?search=produto')).text).toContain(
    '<meta name="robots" content="noindex">',
  );
});

test('the sitemap named by robots.txt lists pages that exist, and follows the catalogue', async () => {
  expect((await visit('/robots.txt')).text).toContain(`Sitemap: ${shop.url}/sitemap.xml`);
  const listed = () => listedIn('/sitemap.xml');
  await listed();
  const { id, reference } = await shop.product({ categoryPath: ['Pisos'] });

  const paths = await listed();
  expect(paths).toEqual(
    expect.arrayContaining(['/', '/categoria/pisos', '/politica-privacidade', `/produto/${id}`]),
  );
  for (const path of paths) expect([path, (await visit(path)).status]).toEqual([path, 200]);

  await shop.product({ reference, isActive: false });
  expect(await listed()).not.toContain(`/produto/${id}`);
  expect((await visit(`/produto/${id}`)).status).toBe(404);
});

test.each([
  '/nada',
  '/nada/mesmo',
  '/privacidade',
  '/produto/1',
  `/produto/${'0'.repeat(8)}-0000-0000-0000-${'0'.repeat(12)}`,
  '/categoria/nada',
  '/marca/nada',
  '/produtos?page=999',
  '/sitemap.xml?parte=2',
])('%s is a true 404', async (path) => {
  const { status, headers } = await visit(path);
  expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
});

test.each([
  'page=abc',
  'page=-1',
  'sort=custo',
  'search=%00%25',
  `search=${'a'.repeat(3000)}`,
  'categoria=%FF',
  'marca=%00&subcategoria=!',
])('a list with nonsense in its address still opens (%#)', async (query) => {
  expect((await visit(`/produtos?${query}`)).status).toBe(200);
});

// Last, because it leaves the shop with a catalogue that the tests above would take long to visit.
test('a catalogue too large for one sitemap gets an index of parts, with each product once', async () => {
  await shop.sql(`
    insert into products (reference, name, unit, quantity_step, pricing, sort_name, search_text)
    select 'S' || n, 'P', 'un', 1, 'fixed', 'p', 'p' from generate_series(1, 20000) as n`);
  await shop.product({ categoryPath: ['Forros'] });

  expect((await visit('/sitemap.xml')).text).toContain('<sitemapindex');
  const parts = await listedIn('/sitemap.xml');
  expect(parts).toEqual(['/sitemap.xml?parte=1', '/sitemap.xml?parte=2']);
  const paths = (await Promise.all(parts.map(listedIn))).flat();
  const active = await shop.sql(`select '/produto/' || id as path from products where is_active`);
  expect(paths.filter((path) => path.startsWith('/produto/')).sort()).toEqual(
    active.map(({ path }) => String(path)).sort(),
  );
  expect(paths.filter((path) => path === '/categoria/forros')).toHaveLength(1);
  expect((await visit('/sitemap.xml?parte=3')).status).toBe(404);
});
