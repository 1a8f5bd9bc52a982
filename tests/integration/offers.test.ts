import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { clearEndedOffers } from '#features/catalog/server/clear-ended-offers.ts';
import { priceAt } from '#features/pricing/server/current-price.ts';
import { offerEndFor } from '#features/pricing/offer.ts';
import { products } from '#server/schema/catalog.ts';
import { orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importDesk } from '#tests/support/import-desk.ts';

const shop = await shopForThisFile();
const visitor = shop.visitor();
const [admin, buyer] = [await shop.admin(), await shop.customer()];

const PRODUCTS = '/api/admin/products';
const FAR_END = offerEndFor('2099-12-25');

const listed = async ({ id }: { id: string }) =>
  (await visitor.get(`/api/catalog/products/${id}`)).body;
const textAt = async (path: string) => (await visitor.get(path)).text.replace(/<[^>]*>/g, '');

function secondsKept(headers: Headers) {
  const control = headers.get('Netlify-CDN-Cache-Control') ?? '';
  return [...control.matchAll(/=(\d+)/g)].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

test.each([
  ['2026-12-25T22:00-03:00', 3290],
  ['2026-12-26T00:01-03:00', 3990],
])('at %s, an offer whose last day is 25/12 leaves a price of %d', async (moment, cents) => {
  const offer = { offerPriceCents: 3290, offerEndsAt: offerEndFor('2026-12-25') };
  const { id } = await shop.product({ priceCents: 3990, isActive: false, ...offer });
  const price = priceAt(sql`${moment}::timestamptz`);
  expect(
    await shop.db.select({ cents: price.cents }).from(products).where(eq(products.id, id)),
  ).toEqual([{ cents }]);
});

test('no page that shows an offer, or is ordered by one, is kept past its end', async () => {
  const filed = { categoryPath: ['Tintas'], brand: 'Cor' };
  const end = Date.now() + 3_600_000;
  const offer = { offerPriceCents: 9000, offerEndsAt: new Date(end).toISOString() };
  const paint = await shop.product({
    name: 'Tinta',
    priceCents: 9900,
    isFeatured: true,
    ...filed,
    ...offer,
  });
  const neighbour = await shop.product({ name: 'Selador', ...filed });
  const unrelated = await shop.product({ categoryPath: ['Tubos'] });
  const cheaper = Array.from({ length: 24 }, (_, n) => `C${n};Corante ${n};1,00;Tintas`);
  await importDesk(admin).run(['ref;nome;preco;categoria', ...cheaper]);

  const withoutItsCard = '/categoria/tintas?sort=preco-asc';
  const lists = [
    '/',
    '/ofertas',
    '/produtos',
    '/produtos?search=tinta',
    '/marca/cor',
    withoutItsCard,
  ];
  for (const path of [...lists, `/produto/${paint.id}`, `/produto/${neighbour.id}`]) {
    const kept = secondsKept((await visitor.get(path)).headers);
    expect(kept, `at ${path}`).toBeGreaterThan(0);
    expect(kept, `at ${path}`).toBeLessThan(3600);
  }
  expect((await visitor.get(withoutItsCard)).text).not.toContain(paint.id);
  expect(secondsKept((await visitor.get(`/produto/${unrelated.id}`)).headers)).toBeGreaterThan(
    86_400,
  );
  for (const path of [
    'products',
    'products?search=tinta',
    'search/suggestions?search=tinta',
    `products/${paint.id}`,
    `lookup?ids=${paint.id}`,
  ]) {
    expect(
      secondsKept((await visitor.get(`/api/catalog/${path}`)).headers),
      `at ${path}`,
    ).toBeLessThan(3600);
  }
});

test(
  'when an offer ends, cached pages, the API and orders all change by themselves',
  { timeout: 60_000 },
  async () => {
    const filed = { categoryPath: ['Cimentos'] };
    const lime = await shop.product({ name: 'Cal', priceCents: 3500, ...filed });
    const offerEndsAt = new Date(Date.now() + 15_000).toISOString();
    const cement = await shop.product({
      name: 'Cimento',
      priceCents: 3990,
      offerPriceCents: 3290,
      offerEndsAt,
      ...filed,
    });
    const page = `/produto/${cement.id}`;
    const atOfferPrice = orderFor([{ id: cement.id, priceCents: 3290 }, 10]);
    const suggested = async () =>
      (await visitor.get('/api/catalog/search/suggestions?search=cimento')).body.products[0];
    const cheapestFirst = async () =>
      (await visitor.get('/api/catalog/products?categoria=cimentos&sort=preco-asc')).body.items;

    expect(await textAt(page)).toContain('Economize R$ 7,00');
    expect((await visitor.get(page)).headers.get('Cache-Status')).toMatch(/hit$/);
    expect((await visitor.get('/ofertas')).text).toContain(cement.id);
    expect(await cheapestFirst()).toMatchObject([
      { priceCents: 3290, offer: { regularPriceCents: 3990, endsAt: offerEndsAt } },
      { id: lime.id, offer: null },
    ]);
    expect(await suggested()).toMatchObject({ id: cement.id, priceCents: 3290 });
    const inTime = await buyer.submit(atOfferPrice);
    expect(inTime.status).toBe(200);

    await expect
      .poll(() => listed(cement), { timeout: 30_000, interval: 100 })
      .toMatchObject({ priceCents: 3990, offer: null });

    // The very next request: not even one stale copy may be served.
    for (const path of [page, '/categoria/cimentos']) {
      const text = await textAt(path);
      expect(text, `at ${path}`).toContain('39,90');
      expect(text, `at ${path}`).not.toContain('32,90');
    }
    expect((await visitor.get('/ofertas')).text).not.toContain(cement.id);
    expect(await cheapestFirst()).toMatchObject([{ id: lime.id }, { id: cement.id }]);
    expect(await suggested()).toMatchObject({ id: cement.id, priceCents: 3990 });
    expect(await buyer.submit(atOfferPrice)).toMatchObject({
      status: 409,
      body: { error: { code: 'TOTAL_CHANGED' } },
    });
    expect((await buyer.get(`/api/orders/${inTime.body.orderId}`)).body.totalCents).toBe(32_900);
  },
);

test('an offer holds only while it is below the regular price', async () => {
  const tap = await shop.product({ priceCents: 5000, offerPriceCents: 4500, offerEndsAt: FAR_END });
  expect((await visitor.get(`/produto/${tap.id}`)).text).toContain(
    '"price":"45.00","priceValidUntil":"2099-12-25"',
  );
  expect((await visitor.get('/ofertas')).text).toContain(tap.id);

  const desk = importDesk(admin);
  const id = await desk.run(['ref;preco', `${tap.reference};42,00`]);
  expect(await listed(tap)).toMatchObject({ priceCents: 4200, offer: null });
  expect((await visitor.get('/ofertas')).text).not.toContain(tap.id);

  await desk.undo(id);
  expect(await listed(tap)).toMatchObject({ priceCents: 4500 });
});

test('the sweep clears ended offers and leaves running ones', async () => {
  const ended = await shop.product({
    offerPriceCents: 900,
    offerEndsAt: offerEndFor('2020-01-01'),
  });
  const running = await shop.product({ offerPriceCents: 900, offerEndsAt: FAR_END });
  await clearEndedOffers(shop.db);
  expect((await admin.get(`${PRODUCTS}/${ended.id}`)).body).toMatchObject({
    offerPriceCents: null,
    offerLastDay: null,
  });
  expect((await admin.get(`${PRODUCTS}/${running.id}`)).body).toMatchObject({
    isOnOffer: true,
    offerLastDay: '2099-12-25',
  });
});

test('an offer that is no offer is refused, and nothing is saved', async () => {
  const offer = { offerPriceCents: 1000, offerLastDay: '2099-12-25' };
  const answer = await admin.post(PRODUCTS, {
    reference: 'X1',
    name: 'Cap',
    priceCents: 1000,
    ...offer,
  });
  expect(answer.status).toBe(400);
  expect(answer.text).toContain('menor que o preço de venda');
  expect(await shop.sql(`select 1 from products where reference = 'X1'`)).toEqual([]);
});

test('the preview of new margins names the offers that they suspend, and bring back', async () => {
  await shop.product({
    name: 'Trena em oferta',
    pricing: 'margin',
    costCents: 1000,
    offerPriceCents: 1500,
    offerEndsAt: FAR_END,
  });
  const editTo = async (margin_tier1_percent: string) => ({
    changes: { margin_tier1_percent },
    seen: (await admin.get('/api/admin/settings')).body,
  });
  const preview = async (percent: string) =>
    (await admin.post('/api/admin/pricing/preview', await editTo(percent))).body;
  const [none, theTape] = [
    { count: 0, names: [] },
    { count: 1, names: ['Trena em oferta'] },
  ];

  expect(await preview('51')).toMatchObject({ suspendedOffers: none, resumedOffers: none });
  expect(await preview('50')).toMatchObject({ suspendedOffers: theTape, resumedOffers: none });
  await admin.send('PATCH', '/api/admin/pricing', await editTo('50'));
  expect(await preview('80')).toMatchObject({ suspendedOffers: none, resumedOffers: theTape });
});
