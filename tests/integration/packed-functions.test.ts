import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { featuredNames } from '#host/demo/featured.ts';
import { demoSettings } from '#host/demo/settings.ts';
import { packageRoot } from '#host/package-files.ts';
import { Client } from '../support/client.ts';
import { startNeonProxy } from '../support/neon-proxy.ts';
import { packFunctions, serveFunctions, type PackedFunction } from '../support/packed-functions.ts';
import { freePort, temporaryFolder } from '../support/processes.ts';
import { startProvider } from '../support/provider.ts';
import { startShop } from '../support/shop.ts';

const folder = temporaryFolder();
let functions: PackedFunction[];

beforeAll(async () => {
  functions = await packFunctions(folder.path);
});
afterAll(folder.remove);

test("Netlify's packer finds every function, and reads from each what calls it", () => {
  const sources = readdirSync(join(packageRoot, 'netlify/functions')).map(
    (file) => parse(file).name,
  );
  const triggers = Object.fromEntries(
    functions.map(({ name, routes = [], schedule, eventSubscriptions = [] }) => [
      name,
      [...routes.map(({ pattern }) => pattern), schedule ?? [], eventSubscriptions].flat(),
    ]),
  );
  expect(Object.keys(triggers).sort()).toEqual([...sources, 'ssr'].sort());
  expect(Object.keys(triggers).filter((name) => triggers[name].length === 0)).toEqual([]);
  expect(triggers).toMatchObject({
    ssr: ['/*'],
    orders: expect.arrayContaining(['/api/orders', '/api/orders/*']),
    'timed-work': ['@hourly'],
    'after-deploy': [expect.stringMatching(/^deploy.succeeded$/)],
  });
});

test.each([
  ['PGlite', '@electric-sql/pglite'],
  ['the payment simulator', 'src/host/simulators/'],
  ['the demo shop', String(demoSettings.contact_email)],
  ['the demo catalogue', [...featuredNames][0]],
])('no function carries %s', (_, telltale) => {
  const carriers = functions.flatMap(({ name, files }) =>
    Object.entries(files)
      .filter(
        ([path, content]) => path.includes(telltale) || Buffer.from(content).includes(telltale),
      )
      .map(([path]) => `${name}: ${path}`),
  );
  expect(carriers).toEqual([]);

  // The local host does carry it, so the telltale is one that survives bundling.
  const chunks = globSync(join(packageRoot, 'build/chunks/*'));
  expect(chunks.some((chunk) => readFileSync(chunk).includes(telltale))).toBe(true);
});

test('only the function that takes photos carries sharp', () => {
  const carriers = functions.filter(({ files }) =>
    Object.keys(files).some((path) => path.includes('node_modules/sharp/')),
  );
  expect(carriers.map(({ name }) => name)).toEqual(['photos']);
});

describe("outside the checkout, with no host, on Neon's driver", () => {
  let url: string;
  let cement: { id: string; priceCents: number | null };

  beforeAll(async () => {
    // The local host only prepares the database, and is gone before the functions start.
    const shop = await startShop();
    cement = await shop.product({ name: 'Cimento CP II 50kg', priceCents: 3490 });
    await shop.host().stop();
    // A page is not kept while a fresh purge of it is unsent, and here is no CDN to send one to.
    await shop.sql('delete from page_purges');

    const [neon, provider] = await Promise.all([
      startNeonProxy(shop.database.url),
      startProvider(),
    ]);
    const port = await freePort();
    url = `http://127.0.0.1:${port}`;
    const stopFunctions = await serveFunctions(functions, {
      PORT: String(port),
      SITE_URL: url,
      DATABASE_URL: shop.database.url,
      NEON_WS_PROXY: neon.address,
      AUTH_SECRET: 'a secret for this test alone',
      OFFLINE: '1',
      ...provider.variables,
    });
    return async () => {
      await stopFunctions();
      await Promise.all([neon.stop(), provider.stop()]);
      await shop.stop();
    };
  });

  test('the page function renders the home page for the CDN to keep', async () => {
    const home = await new Client(url).get('/');
    expect(home.status).toBe(200);
    expect(home.text).toContain('lang="pt-BR"');
    expect(home.headers.get('Netlify-CDN-Cache-Control')).toContain('durable');
    expect(home.headers.get('Netlify-Cache-Tag')).toBeTruthy();
  });

  test.each([
    ['/api/health', 200],
    ['/api/settings', 200],
    ['/api/admin/orders', 401],
    ['/.netlify/functions/timed-work', 204],
  ])('%s answers %i', async (path, status) => {
    expect((await new Client(url).get(path)).status).toBe(status);
  });

  test('with no way to send e-mail, password recovery says to contact the shop', async () => {
    const visitor = new Client(url);
    expect((await visitor.get('/auth/recuperar-senha')).text).toContain('Falar com a loja');
    const asked = await visitor.post('/api/auth/recovery', { email: 'ana@cliente.example' });
    expect(asked.body.error.code).toBe('RECOVERY_OFF');
  });

  test('a customer finds a product, signs up, orders and pays', async () => {
    const customer = await new Client(url).signUp();
    const found = await customer.get('/api/catalog/products?search=cimento');
    expect(found.body.items).toMatchObject([{ id: cement.id }]);

    const { orderId, checkoutUrl } = await customer.order([cement, 2]);
    await customer.pay(checkoutUrl);
    expect((await customer.get(`/api/orders/${orderId}`)).body).toMatchObject({
      status: 'confirmed',
      totalCents: 6980,
    });
  });
});
