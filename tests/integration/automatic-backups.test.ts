import { randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { keepBackup } from '#features/backups/server/keep-backup.ts';
import { readHeader } from '#host/backup/backup-file.ts';
import { backupFolder } from '#host/data/backup-folder.ts';
import { knownLayout } from '#host/data/migrations.ts';
import { photoFolder } from '#host/data/photo-folder.ts';
import { packageFiles } from '#host/package-files.ts';
import type { BackupStore } from '#server/backups/backup-store.ts';
import { countAppliedMigrations } from '#server/database/applied-migrations.ts';
import {
  askToDownload,
  backUpNow,
  download,
  entriesOf,
  fetchPiece,
  settledBackups,
} from '#tests/support/backups.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { runCli, temporaryFolder } from '#tests/support/processes.ts';
import { findSeaweed, startBucket } from '#tests/support/seaweed.ts';
import { createTestDatabase } from '#tests/support/test-database.ts';
import { releaseFile } from '#tests/support/upgrade/release.ts';

const scratch = temporaryFolder();
afterAll(scratch.remove);
const [weed, shop] = await Promise.all([
  findSeaweed(),
  shopForThisFile({
    NODE_OPTIONS: `--import=${import.meta.resolve('../support/hurry-timers.ts')}`,
  }),
]);
const owner = await shop.admin();
await shop.product({ name: 'Cimento CP II 50kg' });

const folder = join(shop.dataDir, 'backups');
const status = async () => (await owner.get('/api/admin/backups')).body;
const backupFiles = () => readdirSync(folder).filter((name) => name.endsWith('.backup'));

/** Runs with a photo that makes a backup two pieces long. */
async function withLargePhoto() {
  const photos = photoFolder(shop.dataDir);
  await photos.put('large', randomBytes(4_500_000));
  onTestFinished(() => photos.delete('large'));
}

test('the shop backs itself up once a day, for its owner’s eyes only', async () => {
  await expect.poll(status).toMatchObject({ isRunning: false, backups: [{ reason: 'daily' }] });
  await shop.sql(`update backup_attempt set started_at = started_at - interval '25 hours'`);
  await expect.poll(status).toMatchObject({
    isRunning: false,
    trouble: null,
    backups: [{ reason: 'daily', products: 1 }, {}],
  });
  expect(statSync(join(folder, backupFiles()[0])).mode & 0o077).toBe(0);
});

test('rotation deletes the shop’s outlived and unfinished backups, and no other file', async () => {
  const unfinished = join(folder, 'alicerce-2020-01-01T06-00-00-000Z-daily.backup.1.part');
  const operators = join(folder, 'alicerce-2020-01-01-06-00-00.backup');
  for (const file of [unfinished, operators]) writeFileSync(file, '');
  onTestFinished(() => rmSync(operators));
  const [outlived] = (await backUpNow(owner)).backups;
  for (const _ of ['second', 'third']) await backUpNow(owner);
  expect(existsSync(join(folder, outlived.name))).toBe(true);

  const { backups } = await backUpNow(owner);
  expect([unfinished, join(folder, outlived.name), operators].map(existsSync)).toEqual([
    false,
    false,
    true,
  ]);
  expect(backups[0].reason).toBe('manual');
  expect(backups.at(-1)?.reason).toBe('daily');
});

test('the password opens one backup to one session, in pieces that make up the file', async () => {
  await withLargePhoto();
  const [{ name }, older] = (await backUpNow(owner)).backups;
  expect((await askToDownload(owner, name, 'errada')).body.error.code).toBe('WRONG_PASSWORD');
  expect((await askToDownload(owner, '..%2Fauth-secret')).status).toBe(404);

  const pieces = await download(owner, name);
  expect(pieces).toHaveLength(2);
  expect(Buffer.concat(pieces).equals(readFileSync(join(folder, name)))).toBe(true);
  expect(
    await shop.sql(`select from audit_entries where action = 'backup.downloaded'`),
  ).toHaveLength(1);

  const { ticket } = (await askToDownload(owner, name)).body;
  const answers = [
    await fetchPiece(owner, name, 1, ticket),
    await fetchPiece(owner, name, 2, ticket),
    await fetchPiece(owner, name, 1, ''),
    await fetchPiece(owner, name, 1, `9${ticket}`),
    await fetchPiece(owner, older.name, 0, ticket),
    await fetchPiece(await shop.staff('owner'), name, 1, ticket),
    await fetchPiece(await shop.staff('counter'), name, 1, ticket),
  ];
  expect(answers.map((answer) => answer.status)).toEqual([200, 404, 400, 400, 400, 400, 403]);
  expect(answers[0].headers.get('Cache-Control')).toBe('no-store');
});

test('a failure is shown to the owner and by doctor, costs no backup, and is tried again', async () => {
  const before = backupFiles();
  const unreadable = join(shop.dataDir, 'photos/a-folder');
  mkdirSync(unreadable, { recursive: true });
  expect((await backUpNow(owner)).trouble).toBe('failed');
  expect(readdirSync(folder)).toEqual(before.flatMap((name) => [name, `${name}.json`]));
  expect((await shop.cli('doctor')).stdout).toMatch(/^advice +The backup of .* failed/m);

  rmSync(unreadable, { recursive: true });
  await shop.sql(`update backup_attempt set started_at = started_at - interval '5 hours'`);
  await expect.poll(status).toMatchObject({ isRunning: false, trouble: null });
});

test('a store that cannot be opened is shown as a failure too', async () => {
  renameSync(folder, `${folder}.aside`);
  writeFileSync(folder, '');
  onTestFinished(() => (rmSync(folder), renameSync(`${folder}.aside`, folder)));
  expect(await backUpNow(owner)).toMatchObject({ trouble: 'failed', backups: [] });
});

const source = { db: shop.db, layout: knownLayout(), photos: photoFolder(shop.dataDir) };

test('a backup that does not read back as it was written is not kept', async () => {
  const store = backupFolder(join(scratch.path, 'faulty'));
  const faulty: BackupStore = {
    ...store,
    readPiece: async (...piece) => (await store.readPiece(...piece))?.slice(0, -1) ?? null,
  };
  await expect(keepBackup(source, { store: faulty, bucket: null }, 'daily')).rejects.toThrow(
    'unexpected end',
  );
  expect(await store.names()).toEqual([]);
});

test('an older release makes no backup, which would lack the newer tables', async () => {
  const older = { ...source, layout: { ...source.layout, migrations: 1 } };
  const places = { store: backupFolder(join(scratch.path, 'older')), bucket: null };
  await expect(keepBackup(older, places, 'daily')).rejects.toThrow('newer Alicerce');
});

test('a database is backed up before it is migrated, and is not migrated if that fails', async () => {
  const database = await createTestDatabase();
  const db = drizzle(database.url);
  onTestFinished(() => db.$client.end().then(database.drop));
  const { migrations } = await readHeader(releaseFile('shop.backup'));
  const migrationsFolder = join(scratch.path, 'first-release');
  cpSync(packageFiles.migrations, migrationsFolder, { recursive: true });
  const journal = join(migrationsFolder, 'meta/_journal.json');
  const { entries } = JSON.parse(readFileSync(journal, 'utf8'));
  writeFileSync(journal, JSON.stringify({ entries: entries.slice(0, migrations) }));
  await migrate(db, { migrationsFolder });
  await db.execute(`insert into users (email, password_hash) values ('ana@cliente.example', 'x')`);

  const variables = { DATABASE_URL: database.url, DATA_DIR: join(scratch.path, 'updated') };
  const kept = join(variables.DATA_DIR, 'backups');
  mkdirSync(variables.DATA_DIR);
  writeFileSync(kept, '');
  expect(await runCli(['migrate'], variables)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('was not migrated, because its backup failed'),
  });
  expect(await countAppliedMigrations(db)).toBe(migrations);
  expect((await runCli(['backup', join(scratch.path, 'by-hand')], variables)).exitCode).toBe(0);

  rmSync(kept);
  for (const _ of ['behind', 'up to date'])
    expect((await runCli(['migrate'], variables)).exitCode).toBe(0);
  const [name, ...others] = readdirSync(kept);
  expect(others).toEqual([`${name}.json`]);
  expect(entriesOf(readFileSync(join(kept, name)))[0]).toMatchObject({ format: 1, migrations });
  expect((await runCli(['restore', join(kept, name), '--force'], variables)).exitCode).toBe(0);
  expect((await db.execute('select email from users')).rows).toEqual([
    { email: 'ana@cliente.example' },
  ]);
});

describe.skipIf(!weed)('with a bucket on SeaweedFS', () => {
  let bucket: Awaited<ReturnType<typeof startBucket>>;
  beforeAll(async () => {
    bucket = await startBucket(weed ?? '');
    return () => bucket.stop();
  });

  test('each backup is copied as one file, and the copies are rotated with them', async () => {
    Object.assign(shop.variables, bucket.variables);
    await shop.restart();
    for (const _ of ['outlived', 'second', 'third']) await backUpNow(owner);
    await withLargePhoto();

    const { trouble, hasBucket, backups } = await backUpNow(owner);
    const [{ name }] = backups;
    const lastThree = backups.slice(0, 3).map((backup) => backup.name);
    expect([trouble, hasBucket, await bucket.names()]).toEqual([
      null,
      true,
      lastThree.toReversed(),
    ]);
    expect((await bucket.read(name)).equals(readFileSync(join(folder, name)))).toBe(true);
  });

  test('a refused copy is shown, and costs neither the backup nor the older copies', async () => {
    const copies = await bucket.names();
    Object.assign(shop.variables, bucket.variables, { BACKUP_BUCKET_SECRET: 'errado' });
    await shop.restart();
    const [before] = (await settledBackups(owner)).backups;

    const { trouble, backups } = await backUpNow(owner);
    expect([trouble, backups[0].name > before.name]).toEqual(['uncopied', true]);
    expect(shop.host().output.stderr).toContain('SignatureDoesNotMatch');
    expect(await bucket.names()).toEqual(copies);
  });
});
