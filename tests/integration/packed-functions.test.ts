import { randomBytes } from 'node:crypto';
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { getStore } from '@netlify/blobs';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { askPublishedSite } from '#host/backup/ask-published-site.ts';
import { featuredNames } from '#host/demo/featured.ts';
import { demoSettings } from '#host/demo/settings.ts';
import { packageRoot } from '#host/package-files.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { blobPhotoStore } from '#server/photos/blob-photo-store.ts';
import { backUpNow, download, entriesOf, settledBackups } from '../support/backups.ts';
import { startBlobs } from '../support/blobs.ts';
import { Client } from '../support/client.ts';
import { importDesk, photoOf } from '../support/import-desk.ts';
import { startNeonProxy } from '../support/neon-proxy.ts';
import { packFunctions, serveFunctions, type PackedFunction } from '../support/packed-functions.ts';
import { freePort, temporaryFolder } from '../support/processes.ts';
import { startProvider } from '../support/provider.ts';
import { startPurgeApi } from '../support/purge-api.ts';
import { ADMIN, startShop, type TestShop } from '../support/shop.ts';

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
    functions.map(({ name, routes = [], schedule, invocationMode, eventSubscriptions = [] }) => [
      name,
      [
        ...routes.map(({ pattern }) => pattern),
        schedule ?? [],
        eventSubscriptions,
        invocationMode === 'background' ? invocationMode : [],
      ].flat(),
    ]),
  );
  expect(Object.keys(triggers).sort()).toEqual([...sources, 'ssr'].sort());
  expect(Object.keys(triggers).filter((name) => triggers[name].length === 0)).toEqual([]);
  expect(triggers).toMatchObject({
    ssr: ['/*'],
    orders: expect.arrayContaining(['/api/orders', '/api/orders/*']),
    'timed-work': ['@hourly'],
    alarm: ['*/5 * * * *'],
    'back-up': ['background'],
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

test("the page function has only React's production build, as Netlify sets no NODE_ENV", () => {
  const files = Object.values(functions.find(({ name }) => name === 'ssr')?.files ?? {});
  const carries = (text: string) => files.some((content) => Buffer.from(content).includes(text));
  expect([carries('react.production'), carries('react.development')]).toEqual([true, false]);
});

test('only the function that takes photos carries sharp', () => {
  const carriers = functions.filter(({ files }) =>
    Object.keys(files).some((path) => path.includes('node_modules/sharp/')),
  );
  expect(carriers.map(({ name }) => name)).toEqual(['photos']);
});

describe("outside the checkout, with no host, in Netlify's runtime and on Neon's driver", () => {
  let url: string;
  let shop: TestShop;
  let cement: { id: string; priceCents: number | null };
  let purges: Awaited<ReturnType<typeof startPurgeApi>>;
  let served: Awaited<ReturnType<typeof serveFunctions>>;
  let admin: Client;
  let blobs: Awaited<ReturnType<typeof startBlobs>>;

  beforeAll(async () => {
    // The local host only prepares the database, and is gone before the functions start.
    shop = await startShop();
    cement = await shop.product({
      name: 'Cimento CP II 50kg',
      priceCents: 3490,
      stockOnHand: 10,
      categoryPath: ['Materiais'],
      brand: '3M',
    });
    await shop.host().stop();

    const neon = await startNeonProxy(shop.database.url);
    const provider = await startProvider();
    blobs = await startBlobs();
    purges = await startPurgeApi();
    url = `http://127.0.0.1:${await freePort()}`;
    const variables = {
      URL: url,
      SITE_ID: 'site',
      DATABASE_URL: shop.database.url,
      NEON_WS_PROXY: neon.address,
      NETLIFY_API_URL: purges.url,
      AUTH_SECRET: 'a secret for this test alone',
      OFFLINE: '1',
      ...provider.variables,
    };
    served = await serveFunctions(functions, variables, {
      blobs: blobs.grant,
      purgeAPIToken: purges.token,
    });
    admin = await new Client(url).signIn(ADMIN);
    return async () => {
      await served.stop();
      await Promise.all([neon.stop(), provider.stop(), blobs.stop(), purges.stop()]);
      await shop.stop();
    };
  });

  const pagesForCdn = () =>
    served.answered.filter(({ isForCdn }) => isForCdn).map(({ path }) => path);

  test('a production deploy fills the CDN despite an unsent purge; a preview does not', async () => {
    async function announce(context: string) {
      const payload = { id: 'deploy', state: 'ready', created_at: new Date(), context };
      const answer = await new Client(url).post(
        '/.netlify/functions/after-deploy',
        { payload, site: { id: 'site' } },
        { 'X-Netlify-Event': 'deploy_succeeded' },
      );
      expect(answer.status).toBe(200);
    }
    await shop.db.transaction((tx) => recordPurge(tx, [tags.shop]));

    await announce('deploy-preview');
    expect(pagesForCdn()).toEqual([]);
    await announce('production');
    await expect
      .poll(pagesForCdn)
      .toEqual(expect.arrayContaining(['/', '/categoria/materiais', '/marca/3m', '/termos']));
  });

  test('the page function renders the home page for the CDN to keep', async () => {
    const home = await new Client(url).get('/', { 'X-Nf-Request-Id': 'netlify-1' });
    expect(home.status).toBe(200);
    expect(home.text).toContain('lang="pt-BR"');
    expect(home.headers.get('Netlify-CDN-Cache-Control')).toContain('durable');
    expect(home.headers.get('Netlify-Cache-Tag')).toBeTruthy();
    expect(home.headers.get('X-Request-Id')).toBe('netlify-1');
  });

  test.each([
    ['/api/health', 200],
    ['/api/settings', 200],
    ['/api/admin/orders', 401],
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

  test('the scheduled function expires an unpaid order and purges its product', async () => {
    const { orderId } = await admin.order([cement, 1]);
    await shop.sql(`update orders set expires_at = now() - interval '1 second'`);
    purges.forget();

    expect((await new Client(url).post('/.netlify/functions/timed-work')).status).toBe(204);
    expect((await admin.get(`/api/orders/${orderId}`)).body.status).toBe('cancelled');
    // The same sweep counts the sale of the test before, which orders the searches.
    expect(purges.purgedTags()).toEqual([tags.product(cement.id), tags.searches]);
  });

  test('an order over the unpaid limit sets an alarm, which sweeps once, when its time has come', async () => {
    const alarms = getStore({ name: 'alarms', ...blobs.credentials });
    const alarmTimes = async () => (await alarms.list()).blobs.map(({ key }) => Number(key));
    const ring = () => new Client(url).post('/.netlify/functions/alarm');
    const stateOf = async (id: string) =>
      (await shop.sql('select state from orders where id = $1', id))[0].state;
    await shop.db.transaction((tx) => saveSettings(tx, { unpaid_limit_reais: '30' }));

    const { orderId } = await admin.order([cement, 1]);
    const [{ expires_at }] = await shop.sql('select expires_at from orders where id = $1', orderId);
    await expect.poll(alarmTimes).toEqual([expires_at.getTime()]);

    // Overdue in the database, which is not even looked at while no alarm is due.
    await shop.sql(`update orders set expires_at = now() where id = $1`, orderId);
    await ring();
    expect(await stateOf(orderId)).toBe('placed');

    await alarms.set(String(Date.now() - 1), '');
    await ring();
    expect(await stateOf(orderId)).toBe('cancelled');
    expect(await alarmTimes()).toEqual([expires_at.getTime()]);
  });

  test('the scheduled function has the background one make the day’s backup, once', async () => {
    for (const _ of ['first', 'second']) {
      await new Client(url).post('/.netlify/functions/timed-work');
      await expect
        .poll(() => shop.sql('select state from backup_attempt'))
        .toEqual([{ state: 'done' }]);
    }
    expect((await new Client(url).post('/.netlify/functions/back-up')).status).toBe(202);
    expect(await settledBackups(admin)).toMatchObject({
      trouble: null,
      backups: [{ reason: 'daily', products: 1 }],
    });
  });

  test('a backup larger than any reply is downloaded whole, and is not among the photos', async () => {
    vi.stubEnv('NETLIFY_BLOBS_CONTEXT', blobs.functionVariables.NETLIFY_BLOBS_CONTEXT);
    onTestFinished(() => void vi.unstubAllEnvs());
    const photos = blobPhotoStore();
    const files = ['a', 'b', 'c'].map((key) => ({ key, bytes: randomBytes(7_000_000) }));
    for (const { key, bytes } of files) await photos.put(key, bytes);

    const [backup] = (await backUpNow(admin)).backups;
    const pieces = await download(admin, backup.name);
    expect(backup.bytes).toBeGreaterThan(20_000_000);
    expect(Math.max(...pieces.map((piece) => piece.toString('base64').length))).toBeLessThan(6e6);
    const saved = entriesOf(Buffer.concat(pieces)).filter(({ kind }) => kind === 'photo');
    const isSaved = ({ key, bytes }: (typeof files)[number]) =>
      saved.some((photo) => photo.key === key && photo.base64 === bytes.toString('base64'));
    expect(files.map(isSaved)).toEqual([true, true, true]);
    expect((await photos.keys()).sort()).toEqual(['a', 'b', 'c']);
  });

  test('a build that is about to migrate has the published site back the database up', async () => {
    await askPublishedSite(shop.db, url);
    const [latest] = (await admin.get('/api/admin/backups')).body.backups;
    expect(latest).toMatchObject({ reason: 'migration', products: 1, photos: 0 });
  });

  test('an import is applied, its pages are purged, and they are prebuilt again', async () => {
    purges.forget();
    await importDesk(admin).run([
      'Código;Nome;Categoria;Preço de venda',
      'R1;Rolo de lã;Pintura;19,90',
    ]);

    const found = await admin.get('/api/catalog/products?search=rolo');
    expect(found.body.items).toMatchObject([{ reference: 'R1', priceCents: 1990 }]);
    expect(purges.purgedTags()).toContain(tags.allProducts);
    await expect.poll(pagesForCdn).toContain('/categoria/pintura');
  });

  test('a photo goes into Blobs through one function and is served by another', async () => {
    const uploaded = await admin.post('/api/photos', await photoOf('orange'), {
      'Content-Type': 'image/jpeg',
    });
    const photo = await fetch(url + uploaded.body.imageUrl);
    expect(photo.headers.get('Netlify-CDN-Cache-Control')).toContain('durable');
    expect(await sharp(await photo.bytes()).metadata()).toMatchObject({
      format: 'webp',
      width: 60,
    });
  });

  test.each([
    ['/api/auth/callback/credentials', 256 * 1024],
    ['/api/import/runs', 3 * 1024 * 1024 + 1024],
    ['/api/photos', 4 * 1024 * 1024],
  ])('%s refuses a body over %i bytes, declared or not', async (path, most) => {
    async function post(body: BodyInit) {
      const request = { method: 'POST', redirect: 'manual', body, duplex: 'half' } as const;
      return (await fetch(url + path, request)).status;
    }
    const tooLarge = new Blob([new Uint8Array(most + 1)]);
    expect(await post(tooLarge.slice(1))).not.toBe(413);
    expect([await post(tooLarge), await post(tooLarge.stream())]).toEqual([413, 413]);
  });
});
