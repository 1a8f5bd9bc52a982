import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { closeServer, listen } from '#host/listen.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { runCli } from '#tests/support/processes.ts';
import { createTestDatabase } from '#tests/support/test-database.ts';
import { runWarmCli } from '#tests/support/warm-processes.ts';

const { shop } = await shopWithProvider();
const publicShop = { ...shop.variables, SITE_URL: 'https://loja.example' };

test('a shop that can sell passes, and is told what it still should do', async () => {
  await shop.change((tx) => saveSettings(tx, { contact_address: 'Rua 1' }, { isDemo: true }));
  const { exitCode, stdout } = await runCli(['doctor'], publicShop);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^ok +InfinitePay answers for this handle/m);
  expect(stdout).toMatch(/^advice +The law requires these .*CNPJ, Endereço/m);
});

test.each([
  ['no handle', { INFINITEPAY_HANDLE: '' }, [], /nobody can order/],
  [
    'a handle that InfinitePay does not know',
    { INFINITEPAY_HANDLE: 'outra' },
    [],
    /Check the handle/,
  ],
  ['a handle that OFFLINE only simulates', { INFINITEPAY_API_URL: '' }, [], /no payment reaches/],
  [
    'no handle for Netlify',
    { INFINITEPAY_HANDLE: '', SITE_URL: '' },
    ['--netlify'],
    /nobody can order/,
  ],
  [
    'a malformed sender',
    { RESEND_API_KEY: 're_1', MAIL_FROM: 'Loja a@loja.example' },
    [],
    /MAIL_FROM is malformed/,
  ],
  ['a public address without https', { SITE_URL: 'http://loja.example' }, [], /not https/],
  [
    'a database that is not there',
    { DATABASE_URL: `${shop.database.url}_gone` },
    [],
    /Could not connect/,
  ],
  ['no AUTH_SECRET for Netlify', { AUTH_SECRET: '' }, ['--netlify'], /AUTH_SECRET is not set/],
])('%s is a problem', async (_, change, flags, text) => {
  const { exitCode, stdout } = await runWarmCli(['doctor', ...flags], { ...publicShop, ...change });
  expect(exitCode).toBe(1);
  expect(stdout.split('\n').filter((line) => line.startsWith('problem'))).toContainEqual(
    expect.stringMatching(text),
  );
});

test('e-mail that Resend refuses for its sender is reported', async () => {
  expect((await shop.cli('doctor')).stdout).toMatch(/^ok +No e-mail is held back/m);
  await shop.sql(
    `insert into mail_outbox (kind, about_id, held_for, due_at)
     values ('order_received', gen_random_uuid(), 'domain', now() + interval '1 hour')`,
  );
  expect((await shop.cli('doctor')).stdout).toMatch(/^advice .*held back \(1 waiting\)/m);
});

test('for Netlify, which knows its own address, SITE_URL may be left out', async () => {
  const { stdout } = await runCli(['doctor', '--netlify'], shop.variables);
  expect(stdout).toMatch(/^advice +The shop will use the site's main address/m);
  expect(stdout).not.toMatch(/127\.0\.0\.1|healthy/);
});

test.each([
  [
    'a parked page',
    200,
    { 'Content-Type': 'text/html' },
    /^problem +Something other than the shop/m,
  ],
  ['a login wall', 401, { 'Content-Type': 'text/html' }, /^problem .* make it public/m],
  ['a redirect', 301, { Location: `${shop.url}/api/health` }, /^problem .* redirects to/m],
])('%s at SITE_URL is not the shop', async (_, status, headers, text) => {
  const site = createServer((_request, answer) => answer.writeHead(status, headers).end());
  const SITE_URL = `http://127.0.0.1:${await listen(site, 0)}`;
  onTestFinished(() => closeServer(site));
  expect((await runWarmCli(['doctor'], { ...shop.variables, SITE_URL })).stdout).toMatch(text);
});

test('a database that needs migrating is reported and left as it is', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  for (const _ of [1, 2]) {
    expect(
      (await runCli(['doctor'], { ...publicShop, DATABASE_URL: database.url })).stdout,
    ).toContain('not up to date');
  }
});

test('a database that is not in UTF8 is refused before anything is put in it', async () => {
  const DATABASE_URL = `${shop.database.url}_ascii`;
  const name = new URL(DATABASE_URL).pathname.slice(1);
  await shop.sql(`create database ${name} encoding 'SQL_ASCII' locale 'C' template template0`);
  onTestFinished(async () => {
    await shop.sql(`drop database ${name}`);
  });
  expect(await runCli(['migrate'], { ...shop.variables, DATABASE_URL })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('must be in UTF8'),
  });
});

test('an older program refuses a database that a newer one has migrated', async () => {
  await shop.sql(
    `insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)`,
  );
  expect(await shop.cli('export', 'products')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('newer Alicerce'),
  });
});
