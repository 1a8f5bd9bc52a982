import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgresDatabase } from '#host/data/postgres-database.ts';
import { builtOnce } from '#server/database/built-once.ts';
import { selectRows } from '#server/database/database.ts';

const serverUrl = () => new URL(process.env.TEST_POSTGRES_URL ?? '');
const BACKEND_KEY_DATA = Buffer.from([0x4b, 0, 0, 0, 12]);

/** Like PgBouncer, it greets each client with a process id that is not the server's. */
async function startPooler() {
  const url = serverUrl();
  const target = { host: url.hostname, port: Number(url.port) };
  const pooler = createServer((client) => {
    const server = connect(target);
    client.pipe(server);
    server.on('end', () => client.end());
    server.on('data', (bytes: Buffer) => {
      const at = bytes.indexOf(BACKEND_KEY_DATA);
      if (at >= 0) bytes.writeInt32BE(-1, at + BACKEND_KEY_DATA.length);
      client.write(bytes);
    });
  }).listen(0, '127.0.0.1');
  await once(pooler, 'listening');
  onTestFinished(() => void pooler.close());
  url.port = String((pooler.address() as AddressInfo).port);
  return url;
}

const doubled = builtOnce((db) =>
  db.select({ twice: sql`2 * ${sql.placeholder('number')}::int` }).from(sql`(select) as nothing`),
);

async function plansKeptThrough(url: URL) {
  const { db, close } = await openPostgresDatabase(url.href, { migrates: false, serves: true });
  onTestFinished(close);
  expect(await doubled(db).execute({ number: 2 })).toEqual([{ twice: 4 }]);
  expect(await doubled(db).execute({ number: 5 })).toEqual([{ twice: 10 }]);
  await db.execute(sql`select ${1}::int`);
  return selectRows(
    db,
    sql`select (generic_plans + custom_plans)::int as runs from pg_prepared_statements`,
  );
}

test('a connection to Postgres itself keeps the statements that are built once, and no others', async () => {
  expect(await plansKeptThrough(serverUrl())).toEqual([{ runs: 2 }]);
});

test("nothing is left on a pooler's connection", async () => {
  expect(await plansKeptThrough(await startPooler())).toEqual([]);
});
