import { execFile } from 'node:child_process';
import { existsSync, globSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'drizzle-orm';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '#host/data/open-database.ts';
import { selectRows } from '#server/database/database.ts';
import { tryApt } from '#tests/support/apt.ts';
import { copyMigratedEmbeddedDatabase } from '#tests/support/migrated-database.ts';
import { temporaryFolder } from '#tests/support/processes.ts';
import { startEmbeddedShop } from '#tests/support/shop.ts';
import { findProgram } from '../../bin/launcher/find-program.mjs';

const dataDir = temporaryFolder();
afterAll(dataDir.remove);
const folder = join(realpathSync(dataDir.path), 'database');
const SLOW_EMAIL = 'lenta@cliente.example';

await copyMigratedEmbeddedDatabase(dataDir.path);
const { db, close } = await openDatabase(undefined, dataDir.path);
await db.execute('create table notes (n int)');
// This sign-up's insert says that it has begun, and then runs until the test lets it go.
await db.execute(`create function stall() returns trigger language plpgsql as $$ begin
  execute format('copy (select) to %L', current_setting('data_directory') || '/begun');
  while pg_stat_file('go', true) is null loop perform pg_sleep(0.05); end loop;
  return new; end $$`);
await db.execute(`create trigger stall before insert on users for each row
  when (new.email = '${SLOW_EMAIL}') execute function stall()`);

describe('a transaction on the database’s thread', () => {
  afterAll(close);
  const count = (n: number) => db.$count(sql`notes`, sql`n = ${n}`);

  test('is seen by nobody until it ends, and is undone when it throws', async () => {
    let seen: Promise<number> | undefined;
    const failing = db.transaction(async (tx) => {
      await tx.execute('insert into notes values (1)');
      seen = count(1).then(Number);
      expect(await selectRows(tx, sql`select n from notes`)).toEqual([{ n: 1 }]);
      await tx.execute('select 1 / 0');
    });
    await expect(failing).rejects.toMatchObject({ cause: { code: '22012' } });
    expect(await seen).toBe(0);
  });

  test('does not claim to have committed after a failure that it hid', async () => {
    const hiding = db.transaction(async (tx) => {
      await tx.execute('insert into notes values (2)');
      await tx.execute('select 1 / 0').catch(() => {});
    });
    await expect(hiding).rejects.toThrow('rolled back');
    expect(await count(2)).toBe(0);
  });
});

test('a cached page answers while a slow query runs', async () => {
  const shop = await startEmbeddedShop({ DATA_DIR: dataDir.path });
  const letGo = () => writeFileSync(join(folder, 'go'), '');
  onTestFinished(() => (letGo(), shop.stop()));

  const signingUp = shop.visitor().signUp(SLOW_EMAIL);
  await expect.poll(() => existsSync(join(folder, 'begun'))).toBe(true);
  const home = await shop.visitor().get('/');
  expect([home.status, home.headers.get('Cache-Status')]).toEqual([200, 'Alicerce; hit']);

  letGo();
  expect(await (await signingUp).viewer()).toMatchObject({ email: SLOW_EMAIL });
});

if (process.platform === 'linux' && !findProgram(['strace'])) await tryApt('strace');

describe.skipIf(!findProgram(['strace']))('under strace', () => {
  async function trace(options: string[], statements: string[]) {
    const output = join(dataDir.path, 'trace');
    const script = join(import.meta.dirname, '../support/run-statements.ts');
    const { stdout } = await promisify(execFile)('strace', [
      '-f',
      '-y',
      '--seccomp-bpf',
      '-o',
      output,
      ...options,
      process.execPath,
      script,
      folder,
      ...statements,
    ]);
    return {
      answers: stdout.match(/(?<=answered ).*/g) ?? [],
      calls: readFileSync(output, 'utf8'),
    };
  }

  test('the log is on disk before a commit answers; data files and folders, before a checkpoint does', async () => {
    const { answers, calls } = await trace(
      ['-e', 'trace=fsync,write'],
      [
        `select pg_relation_filepath('notes') as file`,
        'insert into notes values (3)',
        'select 1',
        'checkpoint',
      ],
    );
    const [, commit, read, checkpoint] = calls
      .split('"answered ')
      .map((part) => part.match(/(?<=fsync\(\d+<[^>]*\/database\/)[^>]+/g) ?? []);
    const [{ file }] = JSON.parse(answers[0] ?? '');

    expect(commit).toEqual([expect.stringMatching(/^pg_wal\/\w{24}$/)]);
    expect(read).toEqual([]);
    expect(checkpoint).toEqual(expect.arrayContaining([file, 'pg_xact', 'pg_logical']));
    expect(checkpoint.at(-1)).toBe('global/pg_control');
  });

  test('a commit that the disk refuses is not acknowledged, and the database recovers', async () => {
    const onLog = globSync(join(folder, 'pg_wal/0*')).flatMap((file) => ['-P', file]);
    const inserts = Array.from({ length: 10 }, (_, n) => `insert into notes values (${100 + n})`);
    const { answers } = await trace(
      [...onLog, '-e', 'trace=fsync', '-e', 'inject=fsync:error=EIO:when=10'],
      [...inserts, 'select count(*)::int from notes where n between 100 and 108'],
    );
    expect(answers.slice(8)).toEqual(['[]', expect.stringContaining('EIO'), '[{"count":9}]']);
  });
});
