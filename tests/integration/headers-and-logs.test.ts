import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { packageFiles } from '#host/package-files.ts';
import { orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { photoOf } from '#tests/support/import-desk.ts';
import { startProvider } from '#tests/support/provider.ts';
import { startResend } from '#tests/support/resend.ts';

const [provider, resend] = await Promise.all([startProvider(), startResend()]);
afterAll(() => Promise.all([provider.stop(), resend.stop()]));
// As behind a proxy that provides TLS.
const shop = await shopForThisFile({
  SITE_URL: 'https://loja.example',
  TRUSTED_PROXY: '127.0.0.1',
  ...provider.variables,
  ...resend.variables,
});
const product = await shop.product();
const visitor = shop.visitor();
const admin = await shop.admin();
const photo = await admin.post('/api/photos', await photoOf('red'), {
  'Content-Type': 'image/jpeg',
});

async function whileDatabaseIsDown<Result>(work: () => Promise<Result>) {
  await shop.database.setReachable(false);
  return work().finally(() => shop.database.setReachable(true));
}

describe('security headers', () => {
  function expectGuarded(headers: Headers) {
    expect(Object.fromEntries(headers)).toMatchObject({
      'cross-origin-opener-policy': 'same-origin',
      'referrer-policy': 'strict-origin-when-cross-origin',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
    const policy = headers.get('Content-Security-Policy');
    expect(policy).toMatch(/base-uri 'none'.*frame-ancestors 'none'$/);
    expect(policy).toMatch(/form-action '(self|none)'/);
    expect(policy).toMatch(/(object|default)-src 'none'/);
    expect(policy).not.toContain('unsafe');
  }

  const PAGE = /^default-src 'self';.*script-src 'self' 'sha256-/;
  const INERT = /^default-src 'none';/;

  test.each([
    ['a page', '/', 200, PAGE],
    ['a personal page', '/carrinho', 200, PAGE],
    ['a page that says it is missing', '/nada', 404, PAGE],
    ['an address that is no route', '/nada/de/nada', 404, PAGE],
    ['a page that fails', '/produtos?search=novo', 500, PAGE],
    ['an empty refusal of Astro’s', '/_server-islands/x', 400, INERT],
    ['a redirect', '/auth', 302, INERT],
    ['plain text', '/robots.txt', 200, INERT],
    ['a photo', photo.body.imageUrl, 200, INERT],
    ['a reply of the API', '/api/settings', 200, INERT],
    ['a refusal', '/api/admin/orders', 401, INERT],
    ['a call that fails', '/api/catalog/products', 500, INERT],
  ])('%s carries them, with HSTS', async (_, path, status, policy) => {
    const ask = () => visitor.get(path);
    const answer = await (status === 500 ? whileDatabaseIsDown(ask) : ask());
    expect(answer.status).toBe(status);
    expectGuarded(answer.headers);
    expect(answer.headers.get('Content-Security-Policy')).toMatch(policy);
    expect(answer.headers.get('Strict-Transport-Security')).toBe('max-age=31536000');
  });

  test('files carry them on both hosts, and a prerendered page adds its own policy', async () => {
    const page = await visitor.get('/payment-callback');
    expectGuarded(page.headers);
    expect(page.text).toMatch(/http-equiv="content-security-policy" content="default-src 'self';/);
    const icon = await visitor.get('/favicon.svg');
    expectGuarded(icon.headers);
    expect(icon.headers.get('Strict-Transport-Security')).toBe('max-age=31536000');

    const rules = readFileSync(join(packageFiles.staticFiles, '_headers'), 'utf8');
    const [paths, ...lines] = rules.trim().split(/\n +/);
    const onNetlify = new Headers(lines.map((line) => line.split(': ') as [string, string]));
    expect(paths).toBe('/*');
    expectGuarded(onNetlify);
    expect(onNetlify.get('Strict-Transport-Security')).toBe('max-age=31536000');
  });
});

test('a checkout that is fetched ahead names nobody and sets no cookie', async () => {
  const buyer = await shop.customer();
  const opened = await buyer.get('/checkout');
  expect(opened.text).toContain(buyer.credentials.email);

  const ahead = await buyer.send('GET', '/checkout', undefined, { 'Sec-Purpose': 'prefetch' });
  expect(ahead.status).toBe(200);
  expect(ahead.text).not.toContain(buyer.credentials.email);
  expect(ahead.headers.getSetCookie()).toEqual([]);
  expect(ahead.headers.get('Cache-Control')).toBe('no-store');
});

test('a script is sent as the build compressed it, and whole to a browser without Brotli', async () => {
  const [path] = /\/_astro\/client\.[\w-]+\.js/.exec((await visitor.get('/carrinho')).text) ?? [''];
  const askFor = (encoding: string) =>
    visitor.send('GET', path, undefined, { 'Accept-Encoding': encoding });
  const [brotli, gzip] = [await askFor('br'), await askFor('gzip')];

  const script = readFileSync(join(packageFiles.staticFiles, path), 'utf8');
  expect([brotli.text === script, gzip.text === script]).toEqual([true, true]);
  const { size } = statSync(join(packageFiles.compressedFiles, `${path}.br`));
  expect(brotli.headers.get('Content-Length')).toBe(String(size));
});

test('a refused upload leaves its connection fit for the next request', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const sockets = new Set();
  for (const [path, status] of [
    ['/api/photos', 401],
    ['/api/orders', 413],
    ['/api/photos', 401],
  ] as const) {
    const upload = request(shop.url + path, { method: 'POST', agent }).end(Buffer.alloc(900_000));
    const [answer] = await once(upload, 'response');
    expect(answer.resume().statusCode).toBe(status);
    sockets.add(upload.socket);
  }
  expect(sockets.size).toBe(1);
});

test('every failure is one JSON line with its request’s id, and none is about a person', async () => {
  const person = {
    name: 'Zuleica Quaresma',
    email: 'zuleica@cliente.example',
    phone: '31977776543',
    document: '52998224725',
  };
  const [street, password, search, ip] = [
    'Rua Xavante',
    'senha-xavante',
    'xilofone',
    '203.0.113.9',
  ];
  const buyer = await shop.visitor().signUp(person.email, password);
  const usual = orderFor([product, 1]);
  const order = { ...usual, customer: person, address: { ...usual.address, street } };
  const { orderNsu } = (await buyer.submit(order)).body;
  await expect.poll(() => shop.sql('select 1 from mail_outbox')).toEqual([]);

  const { output } = shop.host();
  const [stdoutBefore, start] = [output.stdout, output.stderr.length];
  const lines = () =>
    output.stderr
      .slice(start)
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  async function expectLogged(answering: Promise<{ headers: Headers }>, facts: object) {
    const requestId = (await answering).headers.get('X-Request-Id');
    await expect.poll(lines).toContainEqual(expect.objectContaining({ requestId, ...facts }));
  }

  // A mail service that fails after the reply has gone.
  resend.refuseOnce(422);
  await expectLogged(visitor.post('/api/auth/recovery', { email: person.email }), {
    event: 'mail.refused',
  });

  // A provider that echoes the customer, to an order and to a webhook with a secret in its path.
  provider.answerOnce('/links', () => new Response(`${person.name} ${person.phone}`));
  await expectLogged(buyer.submit(order), { refusal: 'PROVIDER_UNAVAILABLE' });
  provider.answerOnce('/payment_check', () => Response.json(person, { status: 500 }));
  const notice = { order_nsu: orderNsu, transaction_nsu: 'x', invoice_slug: 'x' };
  await expectLogged(visitor.post(`/api/payments/webhook/${orderNsu}`, notice), {
    route: 'POST /api/payments/webhook/:reference?',
    message: 'InfinitePay answered 500.',
  });

  // Astro repeating a path.
  await expectLogged(visitor.post('/robots.txt', {}), { event: 'astro.reported' });

  // Postgres quoting a value.
  await shop.sql('alter table users add constraint broken check (email::int > 0) not valid');
  const signUp = { fullName: person.name, email: `outra.${person.email}`, password };
  await expectLogged(visitor.post('/api/auth/sign-up', signUp, { 'X-Forwarded-For': ip }), {
    event: 'api.failed',
    code: '22P02',
  });
  await shop.sql('alter table users drop constraint broken');

  // Auth.js repeating what it was sent.
  const json = { 'Content-Type': 'application/json' };
  const login = '/api/auth/callback/credentials';
  await expectLogged(visitor.post(login, Buffer.from(password), json), { event: 'auth.failed' });
  await expectLogged(visitor.get(`/api/auth/csrf?callbackUrl=${person.name}`), {
    event: 'auth.failed',
  });

  // Queries that fail with their parameters attached, in pages and in the API.
  await whileDatabaseIsDown(async () => {
    const page = visitor.get(`/produtos?search=${search}`);
    await expectLogged(page, { event: 'page.failed', route: '/produtos' });
    expect((await page).text).toContain('Erro ao carregar o conteúdo da página.');
    await expectLogged(visitor.get(`/orcamento/${search}`), { route: '/orcamento/[code]' });
    await expectLogged(visitor.get(`/${search}`), { route: '/404' });
    await expectLogged(visitor.get(`/api/payments/status?orderNsu=${orderNsu}`), {
      event: 'api.failed',
    });
  });

  expect(output.stdout).toBe(stdoutBefore);
  const told = [...Object.values(person), street, password, search, ip, orderNsu, 'senha-xav'];
  const log = output.stderr.toLowerCase();
  expect(told.filter((value) => log.includes(value.toLowerCase()))).toEqual([]);
});
