import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { picturesInUse } from '#features/settings/server/pictures-in-use.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { photoOf } from '#tests/support/import-desk.ts';
import { logoOf } from '#tests/support/pictures.ts';

const shop = await shopForThisFile();
const [admin, visitor] = [await shop.admin(), shop.visitor()];

const page = async (path: string) => (await visitor.get(path)).text;
const upload = (path: string, bytes: Uint8Array) =>
  admin.post(path, bytes, { 'Content-Type': 'image/png' });
const pictureAt = async (path: string) => sharp(await (await fetch(shop.url + path)).bytes());

async function save(changes: Record<string, string>) {
  const seen = (await admin.get('/api/admin/settings')).body;
  return admin.send('PATCH', '/api/admin/settings', { changes, seen });
}

async function shelf() {
  const cards = (await page('/')).matchAll(/class="card-link"[^>]*>([^<]+)/g);
  return [...cards].map(([, name]) => name.trim());
}

async function tiles(path: string) {
  return [...(await page(path)).matchAll(/href="\/produtos\?search=([^"]+)"/g)].map(([, n]) => n);
}

test('an empty, unchanged shop has the starting look, and boasts of nothing it lacks', async () => {
  const home = await page('/');
  for (const text of ['Tudo para a sua obra,', 'Entrega Rápida', '/favicon.svg'])
    expect(home).toContain(text);
  expect(home).not.toMatch(/:root\{--color|5\.000|Amanco/);
  expect(await page('/marcas')).toContain('Nenhuma marca em destaque');
  expect(await page('/sitemap.xml')).not.toContain('/marca/');
});

describe('with nothing featured', () => {
  const goods = [
    'Martelo',
    'Torneira',
    'Cadeado',
    'Trena',
    'Alicate',
    'Chuveiro',
    'Serrote',
    'Balde',
  ];

  test('the home page takes one of each kind, that can be bought and is worth showing', async () => {
    for (const size of [1, 2, 3])
      await shop.product({ name: `Abraçadeira ${size}`, priceCents: 4 });
    await shop.product({ name: 'Escada', stockOnHand: 0 });
    await shop.product({ name: 'Martelo de Borracha Preta com Cabo de Madeira', priceCents: 300 });
    for (const name of goods) await shop.product({ name });
    expect((await shelf()).sort()).toEqual(goods.toSorted());
    expect(await page('/')).toContain('Nossos Produtos');
  });

  test('and the best sellers once they fill the shelf', async () => {
    await shop.sql(
      'update products set times_sold = array_position($1, name) where name = any($1)',
      goods,
    );
    await admin.post('/api/admin/rebuild');
    expect(await shelf()).toEqual(goods.toReversed());
    expect(await page('/')).toContain('Mais Vendidos');
  });
});

test('a brand shows only while it has products, and the owner’s list replaces the proposal', async () => {
  const { reference } = await shop.product({ brand: 'Amanco' });
  await shop.product({ brand: 'Suvinil' });
  expect(await tiles('/')).toEqual(['Amanco', 'Suvinil']);

  await save({ brands: 'Tigre\nAmanco' });
  expect(await tiles('/marcas')).toEqual(['Amanco']);
  await shop.product({ reference, isActive: false });
  expect([await tiles('/'), await tiles('/marcas')]).toEqual([[], []]);
});

test('the owner’s texts, hours and badge reach the pages as text', async () => {
  const { id } = await shop.product({ isFeatured: true });
  await save({
    hero_title: '<b>Tintas</b>',
    opening_hours: 'Seg. a sex., 7h às 18h; Sáb., 7h às 12h',
    featured_badge: 'Novidade',
  });
  expect(await page('/')).toContain('&lt;b&gt;Tintas');
  expect(await page('/termos')).toContain('7h às 18h\nSáb.');
  for (const path of ['/', `/produto/${id}`]) {
    expect(await page(path)).toContain('Novidade');
    expect(await page(path)).not.toContain('PROMOÇÃO');
  }
});

test.each([
  { main_colour: 'verde' },
  { second_colour: '#12345' },
  { logo_url: '/favicon.svg' },
  { category_pictures: 'Pintura foto.jpg' },
  { hero_title: ' ' },
  { featured_badge: 'Uma palavra longa demais' },
])('refuses %o', async (changes) => {
  expect((await save(changes)).status).toBe(400);
});

test('a theme travels in each page, which allows that one style by its hash', async () => {
  await page('/carrinho');
  await save({ main_colour: '#14532D' });
  const storefront = ['/', '/carrinho', '/checkout', '/auth/login', '/perfil', '/nada'];
  for (const path of [...storefront, '/admin', '/motorista']) {
    const { text, headers } = await (path === '/auth/login' ? visitor : admin).get(path);
    const [, css = ''] = /<style>(:root\{[^<]*#14532d[^<]*)<\/style>/.exec(text) ?? [];
    const hash = createHash('sha256').update(css).digest('base64');
    const policy = headers.get('Content-Security-Policy');
    expect([path, css]).not.toEqual([path, '']);
    expect(/style-src [^;]*/.exec(policy ?? '')?.[0]).toContain(`'sha256-${hash}'`);
    expect(policy).not.toContain('unsafe');
  }
  expect(await page('/tema.css')).toContain('#14532d');
});

describe('a logo', () => {
  test('loses its margins, and a white one gets a dark plate', async () => {
    const { imageUrl, shape } = (await upload('/api/photos/logo', await logoOf(90, 90, 'white')))
      .body;
    const [corner] = await (await pictureAt(imageUrl)).raw().toBuffer();
    expect(shape).toBe('square');
    expect(corner).toBeLessThan(60);
    expect((await upload('/api/photos/logo', Buffer.from('não é imagem'))).body.error.code).toBe(
      'PHOTO_UNREADABLE',
    );
  });

  test('is the icon, the link preview and the head of an e-mail', async () => {
    const { imageUrl, shape } = (await upload('/api/photos/logo', await logoOf(300, 80, 'red')))
      .body;
    expect(shape).toBe('wide');
    await save({ logo_url: imageUrl, logo_shape: shape });
    await visitor.post('/api/auth/recovery', { email: (await admin.viewer()).email });

    const home = await page('/');
    const folder = join(shop.dataDir, 'mail');
    const mail = () =>
      readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), 'utf8'))
        .join('');
    await expect.poll(mail).toContain('background:#14532d');
    const copies = [
      [/rel="icon" href="([^"]+)"/.exec(home), 192, 192],
      [/og:image" content="http:\/\/[^/]+([^"]+)"/.exec(home), 1200, 630],
      [/<img src="http:\/\/[^/]+([^"]+)"/.exec(mail()), 480, 160],
    ] as const;
    for (const [found, width, height] of copies) {
      const picture = await pictureAt(found?.[1] ?? '');
      expect(await picture.metadata()).toMatchObject({ format: 'png', width, height });
    }
  });
});

test('the hero and a category show their photos, which count as in use', async () => {
  const { categoryId } = await shop.product({ categoryPath: ['Pintura'] });
  const stored = async (colour: string) =>
    (await upload('/api/photos', await photoOf(colour))).body.imageUrl;
  const [hero, tile] = [await stored('red'), await stored('blue')];
  await save({ hero_photo_url: hero, category_pictures: `${categoryId} ${tile}` });

  expect(await page('/')).toContain(`src="${hero}"`);
  expect(await page('/categorias')).toContain(`src="${tile}"`);
  expect(await picturesInUse(shop.db)).toEqual(expect.arrayContaining([hero, tile]));
});

test('no page promises delivery once the shop stops delivering', async () => {
  const paths = ['/', '/ofertas', '/categoria/pintura', '/sobre', '/politica-entrega', '/termos'];
  const promise = /cidade e região|Entrega Rápida/i;
  for (const path of paths) expect(await page(path)).toMatch(promise);

  const { zones: _, ...settings } = (await admin.get('/api/admin/delivery')).body;
  const pickup = { hasDelivery: false, hasPickup: true, pickupAddress: 'Rua Um, 1' };
  expect(
    (await admin.post('/api/admin/delivery/settings', { ...settings, ...pickup })).status,
  ).toBe(200);
  for (const path of paths) expect([path, promise.test(await page(path))]).toEqual([path, false]);
  expect(await page('/')).toContain('Retire na Loja');
});
