import { readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { freePort, runCli, temporaryFolder } from '#tests/support/processes.ts';
import { startEmbeddedShop, startShop } from '#tests/support/shop.ts';

const shop = await startEmbeddedShop(
  { DEMO_DATA: '', ADMIN_EMAIL: '', ADMIN_PASSWORD: '' },
  { isFirstStart: true },
);
const firstBanner = shop.host().output.stdout;
const scratch = temporaryFolder();
afterAll(async () => {
  await shop.stop();
  scratch.remove();
});

function loginIn(output: string) {
  return {
    email: /Login: +(\S+)/.exec(output)?.[1] ?? '',
    password: /Password: +(\S+)/.exec(output)?.[1] ?? '',
  };
}

async function expectOneSentence(variables: Record<string, string>, sentence: RegExp) {
  const { exitCode, stdout, stderr } = await runCli(['start'], {
    DATA_DIR: scratch.path,
    PORT: String(await freePort()),
    ...variables,
  });
  const complaint = stderr.replace('Opening the database\n', '');
  expect({ exitCode, stdout, lines: complaint.trimEnd().split('\n').length }).toEqual({
    exitCode: 1,
    stdout: '',
    lines: 1,
  });
  expect(complaint).toMatch(sentence);
}

describe('a first start', () => {
  test('fills the demo shop, and prints its address and a login that works', async () => {
    expect(firstBanner).toContain(`The shop is open at ${shop.url}`);
    expect((await shop.visitor().get('/api/health')).status).toBe(200);
    expect((await shop.visitor().get('/api/catalog/products')).body.total).toBeGreaterThan(5000);
    const admin = await shop.visitor().signIn(loginIn(firstBanner));
    expect((await admin.get('/api/admin/orders')).status).toBe(200);
  });

  test('lists the pages it prebuilt', () => {
    expect(shop.host().output.stderr).toMatch(
      /Prebuilt \d+ pages: \/ .*\/categoria\/pintura .*\/termos/,
    );
  });

  test('on a shared Postgres brings the content pages and no demo', async () => {
    const shared = await startShop({ DEMO_DATA: '' }, { isFirstStart: true });
    onTestFinished(() => shared.stop());
    expect(await shared.sql('select 1 from products')).toEqual([]);
    expect(await shared.sql(`select 1 from page_contents where content <> ''`)).toHaveLength(10);
  });
});

describe('a start that cannot go on says why in one sentence', () => {
  test('for a second process on the same data', () =>
    expectOneSentence({ DATA_DIR: shop.dataDir }, /^Another Alicerce process is using /));

  test('for a busy port, before creating a database', async () => {
    await expectOneSentence({ PORT: new URL(shop.url).port }, /^Port \d+ is in use/);
    expect(readdirSync(scratch.path)).not.toContain('database');
  });

  test.each([
    ['PORT', 'oitenta'],
    ['SITE_URL', 'loja.example'],
    ['SITE_URL', 'https://loja.example/loja'],
    ['DATABASE_URL', 'mysql://localhost/loja'],
    ['DEMO_DATA', 'não'],
    ['ADMIN_PASSWORD', 'curta'],
  ])('for %s=%s', (name, value) =>
    expectOneSentence({ [name]: value }, new RegExp(`^${name} must `)),
  );

  test('for a data folder that is a file', async () => {
    writeFileSync(join(scratch.path, 'file'), '');
    await expectOneSentence({ DATA_DIR: join(scratch.path, 'file') }, /^DATA_DIR must be a folder/);
  });

  test('for a database that does not answer', async () =>
    expectOneSentence(
      { DATABASE_URL: `postgres://me:secret@127.0.0.1:${await freePort()}/loja` },
      /^Could not connect(?!.*secret)/,
    ));
});

test('a browser that opens localhost is sent to the address that payment returns to', async () => {
  const { port } = new URL(shop.url);
  const headers = { Host: `localhost:${port}`, 'Sec-Fetch-Mode': 'navigate' };
  const location = await new Promise((resolve) =>
    request(`${shop.url}/carrinho?a=1`, { headers, agent: false }, (answer) =>
      resolve(answer.resume().headers.location),
    ).end(),
  );
  expect(location).toBe(`${shop.url}/carrinho?a=1`);
});

test('the admin command, run beside the shop, gives a lost password back', async () => {
  const { stdout } = await shop.cli('admin', 'Socia@Loja.example');
  expect(stdout).toContain('No account had this address');
  const admin = await new Client(shop.url).signIn(loginIn(stdout));
  expect((await admin.get('/api/auth/viewer')).body.viewer).toMatchObject({
    email: 'socia@loja.example',
    isAdmin: true,
  });
});

test('after a kill the shop starts by itself, with its sessions, orders and payment links', async () => {
  const buyer = await shop.customer();
  const { items } = (await buyer.get('/api/catalog/products?search=cimento')).body;
  const order = await buyer.order([items.find(({ stock }: { stock: number }) => stock > 0), 1]);
  await shop.restart('SIGKILL');

  expect(shop.host().output.stdout).not.toContain(loginIn(firstBanner).password);
  expect(shop.host().output.stderr).not.toContain('Filling the demo shop');
  // The buyer closes the tab, so only the simulator's webhook can tell the shop.
  await fetch(order.checkoutUrl, {
    method: 'POST',
    body: new URLSearchParams({ choice: 'pay-and-close' }),
  });
  await expect
    .poll(async () => (await buyer.get(`/api/orders/${order.orderId}`)).body.status)
    .toBe('confirmed');
});

test('Ctrl-C closes cleanly', async () => {
  const { exitCode, stderr } = await shop.host().stop('SIGINT');
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/The shop is closed\.\n$/);
  expect(stderr).not.toContain('"level":"error"');
});
