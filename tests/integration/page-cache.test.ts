import { describe, expect, test } from 'vitest';
import { saveProducts } from '#features/catalog/server/save-products.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const visitor = shop.visitor();
const paint = await shop.product({
  name: 'Tinta Branca',
  categoryPath: ['Pintura'],
  brand: 'Max',
  stockOnHand: 5,
});
const cable = await shop.product({
  name: 'Cabo Azul',
  categoryPath: ['Elétrico'],
  brand: 'Ilumi',
  stockOnHand: 50,
});

const paintPage = `/produto/${paint.id}`;
const paintLists = ['/produtos', '/categoria/pintura', '/marca/max', '/produtos?search=Max'];
const unrelated = [`/produto/${cable.id}`, '/categoria/eletrico', '/marca/ilumi', '/termos'];
const everyPage = [paintPage, ...paintLists, ...unrelated];

const isHit = (answer: { headers: Headers }) => answer.headers.get('Cache-Status')?.endsWith('hit');

/** Each render leaves its own number in the reply, so this tells a rebuilt page from an untouched one. */
async function renders() {
  const answers = await Promise.all(everyPage.map((path) => visitor.get(path)));
  expect(answers.map(({ status }) => status)).toEqual(everyPage.map(() => 200));
  return answers.map(({ headers }) => headers.get('X-Request-Id'));
}

async function pagesRenewedBy(change: () => Promise<unknown>) {
  // A first visit may race the prebuild, and get a render that is not the one kept.
  await renders();
  const before = await renders();
  await change();
  const after = await renders();
  return everyPage.filter((_, index) => before[index] !== after[index]);
}

describe('a change renews just the pages it affects', () => {
  test('a new price: the product’s page and its lists', async () => {
    const renewed = await pagesRenewedBy(() =>
      shop.product({ reference: paint.reference, priceCents: 7777 }),
    );
    expect(renewed).toEqual([paintPage, ...paintLists]);
    for (const path of renewed)
      expect((await visitor.get(path)).text.replace(/<[^>]*>/g, '')).toContain('77,77');
  });

  test('a new description: its own page; a new cost: none', async () => {
    expect(
      await pagesRenewedBy(() =>
        shop.product({ reference: paint.reference, description: 'Fosca' }),
      ),
    ).toEqual([paintPage]);
    expect(
      await pagesRenewedBy(() => shop.product({ reference: paint.reference, costCents: 100 })),
    ).toEqual([]);
  });

  test('a sale: its own page, and its lists only when stock reaches or leaves zero', async () => {
    const buyer = await shop.customer();
    const product = (await visitor.get(`/api/catalog/products/${paint.id}`)).body;
    expect(await pagesRenewedBy(() => buyer.order([product, 1]))).toEqual([paintPage]);

    let last = { orderId: '' };
    expect(await pagesRenewedBy(async () => (last = await buyer.order([product, 4])))).toEqual([
      paintPage,
      ...paintLists,
    ]);
    expect(await pagesRenewedBy(() => buyer.post(`/api/orders/${last.orderId}/cancel`))).toEqual([
      paintPage,
      ...paintLists,
    ]);
  });

  test('a setting in the footer: all of them', async () => {
    const rename = () => shop.change((tx) => saveSettings(tx, { company_name: 'Casa do Tijolo' }));
    expect(await pagesRenewedBy(rename)).toEqual(everyPage);
    expect((await visitor.get('/termos')).text).toContain('Casa do Tijolo');
  });

  test('a change that is rolled back: none', async () => {
    const failing = () =>
      shop.change(async (tx) => {
        await saveProducts(tx, [{ reference: paint.reference, name: 'Nunca' }]);
        tx.rollback();
      });
    expect(await pagesRenewedBy(() => failing().catch(() => shop.change(async () => {})))).toEqual(
      [],
    );
  });
});

test('a new category’s page is built before anyone asks for it', async () => {
  await shop.product({ categoryPath: ['Jardim'] });
  // Asking would build it, so the shop is left alone until its database has stayed quiet. One look
  // is not enough: the watch for purges replaces the last query that a connection shows.
  let busyAt = Date.now();
  await expect
    .poll(async () => {
      const busy = await shop.sql(
        `select 1 from pg_stat_activity where datname = current_database() and backend_type = 'client backend'
          and query not like '%page_purges%' and query not like '%pg_stat_activity%'
          and state_change > now() - interval '1 second'`,
      );
      if (busy.length > 0) busyAt = Date.now();
      return Date.now() - busyAt;
    })
    // Longer than the host waits between two prebuilds.
    .toBeGreaterThan(5500);
  expect(isHit(await visitor.get('/categoria/jardim'))).toBe(true);
});

test('a purge that another process commits late is picked up, though later ones came first', async () => {
  await renders();
  await shop.db.transaction(async (tx) => {
    await saveProducts(tx, [{ reference: paint.reference, name: 'Tinta Demorada' }]);
    await (await shop.customer()).order([cable, 1]);
  });
  await expect.poll(async () => (await visitor.get(paintPage)).text).toContain('Tinta Demorada');
});

test('tracking parameters do not split the cache, nor find their way into it', async () => {
  await shop.product({ reference: paint.reference, description: 'Acetinada' });
  await visitor.get(`${paintPage}?utm_source=zap&fbclid=abc123`);
  const answer = await visitor.get(paintPage);
  expect(isHit(answer)).toBe(true);
  expect(answer.text).not.toContain('abc123');
});

test('a public page is the same for everyone, sets no cookie and carries a strict policy', async () => {
  await shop.product({ reference: paint.reference, description: 'Brilhante' });
  const admin = await shop.admin();
  const { text, headers } = await admin.get(paintPage);

  expect(text).not.toContain(admin.credentials.email);
  expect(headers.getSetCookie()).toEqual([]);
  expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
});

test.each([
  '/admin',
  '/checkout',
  '/perfil',
  `/pedido-confirmado/${paint.id}`,
  '/nada',
  `/produto/${crypto.randomUUID()}`,
  '/api/auth/viewer',
])('%s is never cached', async (path) => {
  const admin = await shop.admin();
  await admin.get(path);
  const answer = await admin.get(path);
  expect([
    isHit(answer),
    answer.headers.get('Cache-Control'),
    answer.headers.get('Netlify-CDN-Cache-Control'),
  ]).toEqual([false, 'no-store', null]);
});

test('cached pages outlive the database, its errors are not kept, and the shop recovers', async () => {
  await renders();
  await shop.database.setReachable(false);
  try {
    await renders();
    expect((await visitor.get('/produtos?search=novo')).status).toBe(500);
    expect((await visitor.get('/api/health')).status).toBe(503);
    expect((await visitor.get('/api/ping')).status).toBe(200);
  } finally {
    await shop.database.setReachable(true);
  }
  expect((await visitor.get('/produtos?search=novo')).status).toBe(200);
  expect((await visitor.get('/api/health')).status).toBe(200);
});
