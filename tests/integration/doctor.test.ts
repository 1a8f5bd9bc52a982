import { expect, onTestFinished, test } from 'vitest';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { runCli } from '#tests/support/processes.ts';
import { createTestDatabase } from '#tests/support/test-database.ts';

const { shop } = await shopWithProvider();
const publicShop = { ...shop.variables, SITE_URL: 'https://loja.example' };

test('a shop that can sell passes, and is told what it still should do', async () => {
  const { exitCode, stdout } = await runCli(['doctor'], publicShop);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^ok +InfinitePay answers for this handle/m);
  expect(stdout).toMatch(/^advice +The law requires these .*CNPJ/m);
});

test.each([
  ['no handle', { INFINITEPAY_HANDLE: '' }, [], /nobody can order/],
  [
    'a handle that InfinitePay does not know',
    { INFINITEPAY_HANDLE: 'outra' },
    [],
    /Check the handle/,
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
  const { exitCode, stdout } = await runCli(['doctor', ...flags], { ...publicShop, ...change });
  expect(exitCode).toBe(1);
  expect(stdout.split('\n').filter((line) => line.startsWith('problem'))).toContainEqual(
    expect.stringMatching(text),
  );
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

test('an older program refuses a database that a newer one has migrated', async () => {
  await shop.sql(
    `insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)`,
  );
  expect(await shop.cli('export', 'products')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('newer Alicerce'),
  });
});
