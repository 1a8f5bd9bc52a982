import { crc32, deflateSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const visit = (path: string) => shop.visitor().get(path);
const isCached = async (path: string) =>
  (await visit(path)).headers.get('Cache-Status') === 'Alicerce; hit';

test('an order of 101 lines purges their pages and no other', async () => {
  const changes = Array.from({ length: 102 }, (_, at) => ({
    reference: `L${at}`,
    name: `Linha ${at}`,
    priceCents: 100,
    stockOnHand: 9,
  }));
  const saved = await shop.db.transaction((tx) => saveProductsWithStock(tx, changes));
  const [other, ...ordered] = saved.map(({ after }) => after);
  // Any change has what is on record purged.
  await shop.product();
  const paths = ['/produtos', `/produto/${other.id}`, `/produto/${ordered[100].id}`];
  await expect.poll(() => Promise.all(paths.map(isCached))).toEqual([true, true, true]);

  const buyer = await shop.customer();
  await buyer.order(...ordered.map((product) => [product, 1] as const));
  expect(await Promise.all(paths.map(isCached))).toEqual([true, true, false]);
});

test('while twelve orders wait on one locked product the shop answers, and they are told to retry', async () => {
  const cement = await shop.product({ name: 'Cimento', stockOnHand: 100 });
  const buyers = await Promise.all(Array.from({ length: 12 }, () => shop.customer()));
  const waiting = `select count(*)::int as n from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  const answers = await shop.db.transaction(async (tx) => {
    await tx.execute(sql`select from stock_levels where product_id = ${cement.id} for update`);
    let settled = 0;
    const orders = buyers.map((buyer) =>
      buyer.submit(orderFor([cement, 1])).finally(() => settled++),
    );
    await expect.poll(async () => (await shop.sql(waiting))[0].n).toBe(10);

    const paths = ['/api/health', '/api/catalog/products?search=cimento', '/produtos?search=cim'];
    const statuses = (await Promise.all(paths.map(visit))).map(({ status }) => status);
    expect({ statuses, settled }).toEqual({ statuses: [200, 200, 200], settled: 0 });
    return Promise.race(orders);
  });

  expect([answers.status, answers.body.error.code]).toEqual([503, 'BUSY']);
  expect((await buyers[0].submit(orderFor([cement, 1]))).status).toBe(200);
});

test('JSON nested 100,000 deep is refused, even where any value is taken', async () => {
  const { id } = await shop.product();
  const nested = '['.repeat(100_000) + ']'.repeat(100_000);
  const body = new TextEncoder().encode(`{"changes":{"name":"a"},"seen":{"name":${nested}}}`);
  const { status } = await admin.send('PATCH', `/api/admin/products/${id}`, body, {
    'Content-Type': 'application/json',
  });
  expect(status).toBe(400);
});

function pngChunk(type: string, data: Buffer) {
  const named = Buffer.concat([Buffer.from(type), data]);
  const chunk = Buffer.alloc(named.length + 8);
  chunk.writeUInt32BE(data.length);
  named.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(named), named.length + 4);
  return chunk;
}

test('a huge picture that can only be decoded whole is refused before it is', async () => {
  const upload = (bytes: Uint8Array) =>
    admin.post('/api/photos', bytes, { 'Content-Type': 'image/png' });
  const interlaced7000Square = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', Buffer.from('00001b5800001b580806000001', 'hex')),
    pngChunk('IDAT', deflateSync(Buffer.alloc(100))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
  expect((await upload(interlaced7000Square)).body.error.code).toBe('PHOTO_TOO_LARGE');

  const small = sharp({ create: { width: 900, height: 900, channels: 4, background: 'red' } });
  expect((await upload(await small.png({ progressive: true }).toBuffer())).status).toBe(200);
});

test.each([
  ['GET', '/produtos//', {}],
  ['GET', '/%E0%A4', {}],
  ['GET', '/produtos?page=2', { 'X-Astro-Locals': '{}' }],
  ['POST', '/produtos', { Origin: 'https://outro.example', 'Content-Type': 'text/plain' }],
])(
  'a reply that Astro makes by itself has the security headers: %s %s',
  async (method, path, headers) => {
    const response = await fetch(shop.url + path, { method, headers, redirect: 'manual' });
    expect(response.status).toBeGreaterThan(300);
    expect(response.headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(response.headers.get('Content-Security-Policy')).toContain("frame-ancestors 'none'");
  },
);
