import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { recountSales } from '#features/search/server/recount-sales.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { readHeader } from '#host/backup/backup-file.ts';
import { restore } from '#host/backup/restore.ts';
import { knownMigrations } from '#host/data/migrations.ts';
import { photoFolder } from '#host/data/photo-folder.ts';
import { photoKey, photoUrl } from '#lib/photo-variants.ts';
import { blobPhotoStore } from '#server/photos/blob-photo-store.ts';
import { startBlobs } from '#tests/support/blobs.ts';
import { linkErp } from '#tests/support/erp.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { runCli, temporaryFolder } from '#tests/support/processes.ts';
import { startEmbeddedShop, type TestShop } from '#tests/support/shop.ts';
import { createTestDatabase } from '#tests/support/test-database.ts';
import { runWarmCli } from '#tests/support/warm-processes.ts';

const folder = temporaryFolder();
afterAll(folder.remove);
const inFolder = (name: string) => join(folder.path, name);

const [shop, other] = await Promise.all([shopForThisFile(), shopForThisFile()]);
const PHOTO_HASH = 'ab'.repeat(16);
const PHOTO_KEY = photoKey(PHOTO_HASH, 800);
const cable = await shop.product({
  imageUrl: photoUrl(PHOTO_HASH),
  name: 'Cabo "flexível" \\ 2,5 mm²',
  description: 'Linha um\nlinha dois\u2028linha três 🧱',
  unit: 'm',
  stockOnHand: 99_999.125,
  categoryPath: ['Elétrico', 'Fios'],
});
const buyer = await shop.customer();
const order = await buyer.order([cable, 12.5]);
await buyer.pay(order.checkoutUrl);
// Or a sweep would change the product between two comparisons.
await recountSales(shop.db);
const photo = new Uint8Array([0, 255, 10, 13, 128]);
await photoFolder(shop.dataDir).put(PHOTO_KEY, photo);

const file = inFolder('loja.backup');
const backedUp = await shop.cli('backup', file);
const asBackedUp = await everyRow(shop);

async function everyRow({ sql }: TestShop) {
  const tables = await sql(
    `select tablename from pg_tables where schemaname = 'public' and tablename not in ('page_purges', 'mail_outbox') order by 1`,
  );
  const rows = tables.map(async ({ tablename }) => [
    tablename,
    await sql(`select t::text from "${tablename}" t order by 1`),
  ]);
  return Object.fromEntries(await Promise.all(rows));
}

test('a shop goes from Postgres to the embedded database and back with every row and photo', async () => {
  expect(backedUp.stdout).toBe(`Saved 1 products, 1 orders and 1 photo files to ${file}\n`);
  const DATA_DIR = inFolder('embedded');
  expect(await runCli(['restore', file], { DATA_DIR })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining(`The photos are in ${DATA_DIR}`),
    stderr: expect.stringContaining(`There is no shop in ${DATA_DIR}`),
  });
  const embedded = await startEmbeddedShop({ DATA_DIR });
  onTestFinished(() => embedded.stop());
  expect((await embedded.cli('backup', inFolder('again.backup'))).exitCode).toBe(0);

  const sameBuyer = await embedded.visitor().signIn(buyer.credentials);
  expect((await sameBuyer.get(`/api/orders/${order.orderId}`)).body).toEqual(
    (await buyer.get(`/api/orders/${order.orderId}`)).body,
  );
  await sameBuyer.order([cable, 1]);

  expect((await other.cli('restore', inFolder('again.backup'), '--force')).exitCode).toBe(0);
  const restoreEntry = expect.objectContaining({ t: expect.stringContaining('shop.restored') });
  expect(await everyRow(other)).toEqual({
    ...asBackedUp,
    audit_entries: [...asBackedUp.audit_entries, restoreEntry, restoreEntry],
  });
  expect(new Uint8Array((await photoFolder(other.dataDir).get(PHOTO_KEY)) ?? [])).toEqual(photo);
  await expect
    .poll(async () => (await other.visitor().get('/categorias')).text)
    .toContain('Elétrico');
});

test('with Netlify’s credentials the photos go to its Blobs, and come back from them', async () => {
  const blobs = await startBlobs();
  onTestFinished(() => blobs.stop());
  const variables = { ...other.variables, DATA_DIR: inFolder('laptop'), ...blobs.commandVariables };
  expect((await runCli(['restore', file, '--force'], variables)).exitCode).toBe(0);

  vi.stubEnv('NETLIFY_BLOBS_CONTEXT', blobs.functionVariables.NETLIFY_BLOBS_CONTEXT);
  expect(await blobPhotoStore().get(PHOTO_KEY)).toEqual(photo);
  expect((await runCli(['backup', inFolder('netlify.backup')], variables)).stdout).toContain(
    '1 photo files',
  );
});

test('a key revoked since the backup stays revoked, and the others go on working', async () => {
  const owner = await other.admin();
  const [leaked, kept] = [await linkErp(owner), await linkErp(owner)];
  await other.cli('backup', inFolder('keys.backup'));
  await owner.send('DELETE', `/api/admin/api-keys/${leaked.id}`);

  expect((await other.cli('restore', inFolder('keys.backup'), '--force')).exitCode).toBe(0);
  expect([(await leaked.orders()).status, (await kept.orders()).status]).toEqual([401, 200]);
});

test('a restore keeps the shop that it replaces, and says whom the money goes to now', async () => {
  await other.cli('restore', file, '--force');
  await other.change((tx) =>
    saveSettings(tx, { infinitepay_handle: 'nova', pix_key: 'a@b.example' }),
  );
  await linkErp(await other.admin(), 'Depósito');
  const late = await other.product();

  const { stderr } = await other.cli('restore', file, '--force');
  expect(stderr).toContain('The InfiniteTag in Configurações was nova, and is now blank.');
  expect(stderr).toContain('The Pix key in Configurações was a@b.example, and is now blank.');
  expect(stderr).toContain('The ERP key "Depósito" no longer works');
  const hasLate = () => other.sql('select from products where id = $1', late.id);
  expect(await hasLate()).toHaveLength(0);

  const [replaced] = (await (await other.admin()).get('/api/admin/backups')).body.backups;
  expect([replaced.reason, stderr]).toEqual(['restore', expect.stringContaining(replaced.name)]);
  await other.cli('restore', join(other.dataDir, 'backups', replaced.name), '--force');
  expect(await hasLate()).toHaveLength(1);
});

test('a restore goes on, and says so, when the shop that it replaces cannot be backed up', async () => {
  const DATA_DIR = inFolder('cramped');
  mkdirSync(DATA_DIR);
  writeFileSync(join(DATA_DIR, 'backups'), '');
  expect(
    await runWarmCli(['restore', file, '--force'], { ...other.variables, DATA_DIR }),
  ).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('could not be backed up first'),
  });
});

test('a backup made while the shop sells is one consistent moment', async () => {
  let isSelling = true;
  const selling = (async () => {
    for (let sold = 0; isSelling && sold < 2000; sold++)
      await (await shop.customer()).order([cable, 1]);
  })();
  // In a new process, whose start leaves time for the selling to get under way.
  await runCli(['backup', inFolder('busy.backup')], shop.variables);
  isSelling = false;
  await selling;

  expect((await other.cli('restore', inFolder('busy.backup'), '--force')).exitCode).toBe(0);
  const [books] = await other.sql(`
    select (select sum(reserved) from stock_levels) as reserved, (select sum(quantity) from order_items) as ordered,
      (select count(*)::int from orders) as orders, (select count(*)::int from order_items) as items`);
  expect(books.orders).toBeGreaterThan(1);
  expect([books.reserved, books.orders]).toEqual([books.ordered, books.items]);
});

describe('a restore that is refused changes nothing', () => {
  const whole = readFileSync(file);
  const flipped = whole.map((byte, index) => (index === whole.length - 6 ? byte ^ 1 : byte));

  test.each([
    ['over a shop, unasked', whole, [], /There is a shop here already/],
    ['of half a file', whole.subarray(0, whole.length / 2), ['--force'], /is damaged/],
    ['of a file with one bit wrong', flipped, ['--force'], /is damaged/],
    ['of a price list', Buffer.from('referencia;nome\n'), ['--force'], /not an Alicerce backup/],
  ])('%s', async (_, content, flags, sentence) => {
    writeFileSync(inFolder('candidate'), content);
    const before = await everyRow(other);
    expect(await other.cli('restore', inFolder('candidate'), ...flags)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(sentence),
    });
    expect(await everyRow(other)).toEqual(before);
  });
});

test('a backup overwrites neither another kind of file nor, with an empty shop, a good one', async () => {
  writeFileSync(inFolder('precos.csv'), 'referencia;nome\n');
  expect((await shop.cli('backup', inFolder('precos.csv'))).stderr).toContain('is not a backup');
  expect((await runCli(['backup', file], { DATA_DIR: inFolder('nowhere') })).stderr).toContain(
    'There is no shop',
  );
  const empty = await createTestDatabase();
  onTestFinished(empty.drop);
  const mistaken = await runCli(['backup', file], { ...shop.variables, DATABASE_URL: empty.url });
  expect(mistaken.stderr).toContain('There is no shop');
  expect(
    readdirSync(folder.path).filter((name) => name.endsWith('.part') || name === 'nowhere'),
  ).toEqual([]);
});

test('a backup made away from the photos says so, and fails', async () => {
  const variables = { ...shop.variables, DATA_DIR: inFolder('home-of-cron') };
  expect(await runCli(['backup', inFolder('bare.backup')], variables)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("lacks 1 of the products' photos"),
  });
});

test('a backup does not migrate the database, which an older release may be serving', async () => {
  await other.sql(`
    delete from drizzle.__drizzle_migrations
    where id = (select max(id) from drizzle.__drizzle_migrations)`);
  expect((await other.cli('backup', inFolder('older.backup'))).exitCode).toBe(0);
  expect((await readHeader(inFolder('older.backup'))).migrations).toBe(
    knownMigrations().length - 1,
  );
});

test('a later release runs its new migrations over an old backup’s rows, and an earlier one refuses', async () => {
  const target = { db: other.db, photos: photoFolder(other.dataDir) };
  const later = {
    sql: [`update products set brand = 'Migrada'`],
    bps: true,
    folderMillis: 0,
    hash: '',
  };
  await restore(target, { file, force: true }, [...knownMigrations(), later]);
  expect(await other.sql('select brand from products')).toEqual([{ brand: 'Migrada' }]);

  await expect(
    restore(target, { file, force: true }, knownMigrations().slice(0, -1)),
  ).rejects.toThrow('newer Alicerce');
});
