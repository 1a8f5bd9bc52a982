import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const photo = (digit: string) => `/api/catalog/photos/${digit.repeat(32)}-800.webp`;
const square = (digit: string) => `${shop.url}/api/square-photos/${digit.repeat(32)}.jpg`;

async function googleItems() {
  const { text } = await shop.visitor().get('/feeds/google.xml');
  return [...text.matchAll(/<item>(.*?)<\/item>/g)].map(([, item]) =>
    Object.fromEntries(
      [...item.matchAll(/<g:(\w+)>([^<]*)<\/g:\1>/g)].map((field) => field.slice(1)),
    ),
  );
}

async function metaRows() {
  const { text } = await shop.visitor().get('/feeds/meta.csv');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

test('both feeds describe a product, with its name as text and never its cost', async () => {
  expect([await googleItems(), await metaRows()]).toEqual([[], []]);
  await shop.product({
    reference: 'CAB-1',
    name: '=Cabo <2,5> & "fio"',
    description: 'Duas\nlinhas\u0008',
    unit: 'm',
    priceCents: 3890,
    costCents: 1777,
    offerPriceCents: 3500,
    offerEndsAt: '2099-01-01T03:00:00.000Z',
    barcode: '7891000315507',
    imageUrl: photo('a'),
    morePhotos: [photo('b')],
    stockOnHand: 0,
  });

  const common = {
    id: 'CAB-1',
    description: 'Duas linhas',
    price: '38.90 BRL',
    sale_price: '35.00 BRL',
    sale_price_effective_date: expect.stringMatching(/^\d{4}-.{11}Z\/2099-01-01T03:00Z$/),
    gtin: '7891000315507',
    link: expect.stringMatching(/\/produto\/cabo-2-5-fio-[0-9a-f]{12}$/),
    image_link: square('a'),
    additional_image_link: square('b'),
  };
  expect(await googleItems()).toEqual([
    {
      ...common,
      title: '=Cabo &lt;2,5&gt; &amp; &quot;fio&quot;',
      availability: 'out_of_stock',
      unit_pricing_measure: '1 m',
    },
  ]);
  expect(await metaRows()).toEqual([
    {
      ...common,
      title: `'=Cabo <2,5> & "fio"`,
      availability: 'out of stock',
      condition: 'new',
      brand: 'Minha Loja',
      product_type: '',
    },
  ]);
});

test('the owner sees what was left out and why, and a mended product goes in', async () => {
  await shop.product({ reference: 'A', name: 'A', priceCents: null, imageUrl: photo('c') });
  await shop.product({ reference: 'B', name: 'B', priceCents: 100 });
  await shop.product({
    reference: 'C',
    name: 'C',
    priceCents: 100,
    imageUrl: 'https://fotos.example/c.WEBP?v=1',
  });
  await shop.product({
    reference: 'D',
    name: 'D',
    priceCents: 100,
    imageUrl: photo('d'),
    minimumQuantity: 100,
  });
  await shop.product({ reference: 'E', priceCents: 100, imageUrl: photo('e'), isActive: false });

  const { body } = await admin.get('/api/admin/feeds');
  expect(body).toMatchObject({
    listedCount: 1,
    omittedCounts: { unpriced: 1, noPhoto: 1, badPhoto: 1, minimum: 1 },
    omitted: {
      items: ['unpriced', 'noPhoto', 'badPhoto', 'minimum'].map((omission) => ({ omission })),
    },
  });
  expect((await admin.get('/api/admin/feeds?omission=noPhoto')).body.omitted).toMatchObject({
    total: 1,
    items: [{ reference: 'B' }],
  });
  expect(await googleItems()).toMatchObject([{ id: 'CAB-1' }]);

  await shop.product({ reference: 'B', imageUrl: photo('f') });
  expect(await googleItems()).toMatchObject([
    { id: 'CAB-1' },
    { id: 'B', identifier_exists: 'no' },
  ]);
});

test("Google's verification is taken from the tag that it shows, and put on the home page", async () => {
  const code = 'aB3_'.repeat(10);
  const tag = `<meta name="google-site-verification" content="${code}"`;
  const save = (typed: string) =>
    admin.send('PATCH', '/api/admin/settings', {
      changes: { google_verification: typed },
      seen: { google_verification: '' },
    });
  expect((await save('"><script>')).status).toBe(400);
  expect((await shop.visitor().get('/')).text).not.toContain('google-site-verification');
  expect((await save(`${tag} />`)).status).toBe(200);
  expect((await shop.visitor().get('/')).text).toContain(tag);
});

test('a large catalogue is still one feed, sent compressed', async () => {
  await shop.sql(`
    insert into products (reference, name, unit, quantity_step, pricing, price_cents, image_url, sort_name, search_text)
    select 'S' || n, 'P', 'UN', 1, 'fixed', 100, '${photo('a')}', 'p', 'p' from generate_series(1, 2500) as n`);
  await shop.product({ imageUrl: photo('a') });

  const { headers } = await shop.visitor().get('/feeds/google.xml');
  expect(headers.get('Content-Encoding')).toBe('gzip');
  expect(new Set((await googleItems()).map(({ id }) => id)).size).toBe(2503);
  expect(await metaRows()).toHaveLength(2503);
});
