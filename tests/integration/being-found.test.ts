import { afterAll, beforeAll, expect, test } from 'vitest';
import { startWarmShop, type TestShop } from '#tests/support/shop.ts';

let shop: TestShop;
beforeAll(async () => {
  shop = await startWarmShop();
});
afterAll(() => shop.stop());

const visit = (path: string) => shop.visitor().get(path);
const codeOf = (id: string) => id.replaceAll('-', '').slice(0, 12);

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
  const url = `${shop.url}/produto/luva-script-b-${codeOf(id)}`;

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

test('a readable name is shown and searched, and the address of the old name leads to it', async () => {
  const { id, reference } = await shop.product({ name: 'REG. PRES. 3/4 [ FABRIMAR ]' });
  const old = `/produto/reg-pres-3-4-fabrimar-${codeOf(id)}`;
  expect((await visit(old)).status).toBe(200);

  const displayName = 'Registro de Chuveiro 3/4 Fabrimar';
  await shop.product({ reference, name: 'REG. PRES. 3/4 [ FABRIMAR ]', displayName });
  const moved = await fetch(`${shop.url}${old}?utm_source=zap`, { redirect: 'manual' });
  const path = `/produto/registro-de-chuveiro-3-4-fabrimar-${codeOf(id)}`;
  expect([moved.status, moved.headers.get('Location')]).toEqual([301, `${path}?utm_source=zap`]);
  expect((await visit(path)).text).toContain(`<title>${displayName}`);

  for (const search of ['registro chuveiro', 'reg pres']) {
    const { body } = await visit(`/api/catalog/products?search=${search}`);
    expect(body).toMatchObject({
      isApproximate: false,
      items: [{ id, name: 'REG. PRES. 3/4 [ FABRIMAR ]', displayName }],
    });
  }
  const buyer = await shop.customer();
  const placed = await buyer.order([{ id, priceCents: 1000 }, 1]);
  expect((await buyer.get(`/api/orders/${placed.orderId}`)).body.items).toMatchObject([
    { productName: 'REG. PRES. 3/4 [ FABRIMAR ]', displayName },
  ]);
});

test('structured data has the barcode, no drawing, and no product without an offer', async () => {
  const productIn = async ({ id }: { id: string }) =>
    structuredData((await visit(`/produto/${id}`)).text).find(
      (data) => data['@type'] === 'Product',
    );
  const data = await productIn(
    await shop.product({
      reference: 'AB 12',
      name: 'Lixa',
      priceCents: 1000,
      barcode: '7891000315507',
    }),
  );
  expect(data).toMatchObject({ sku: 'AB-12', gtin: '7891000315507' });
  expect(data).not.toHaveProperty('image');
  expect(await productIn(await shop.product({ priceCents: null }))).toBeUndefined();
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
  const { id, reference } = await shop.product({ name: 'Piso Bege', categoryPath: ['Pisos'] });
  const path = `/produto/piso-bege-${codeOf(id)}`;

  const paths = await listed();
  expect(paths).toEqual(
    expect.arrayContaining(['/', '/categoria/pisos', '/politica-privacidade', path]),
  );
  for (const each of paths) expect([each, (await visit(each)).status]).toEqual([each, 200]);

  await shop.product({ reference, isActive: false });
  expect(await listed()).not.toContain(path);
  expect((await visit(path)).status).toBe(404);
  expect((await visit(`/produto/${id}`)).status).toBe(404);
});

test.each([
  '/nada',
  '/nada/mesmo',
  '/privacidade',
  '/produto/1',
  `/produto/nada-${'0'.repeat(12)}`,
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
  const active = await shop.sql(`select id from products where is_active`);
  const productPaths = paths.filter((path) => path.startsWith('/produto/'));
  expect(productPaths.map((path) => path.slice(-12)).sort()).toEqual(
    active.map(({ id }) => codeOf(String(id))).sort(),
  );
  expect(paths.filter((path) => path === '/categoria/forros')).toHaveLength(1);
  expect((await visit('/sitemap.xml?parte=3')).status).toBe(404);
});
