import { eq } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { keptAuthSecret } from '#host/data/data-folder.ts';
import type { Role } from '#lib/permissions.ts';
import { drizzleOptions, type Transaction } from '#server/database/database.ts';
import { users } from '#server/schema/users.ts';
import { Client } from './client.ts';
import { copyMigratedEmbeddedDatabase, createMigratedDatabase } from './migrated-database.ts';
import { freePort, runCli, spawnShop, temporaryFolder, type Variables } from './processes.ts';
import { seedCustomer, seededHashOf, seedSession } from './seeded-sessions.ts';
import { createTestDatabase } from './test-database.ts';
import { runWarmCli, spawnWarmShop } from './warm-processes.ts';

export const ADMIN = { email: 'dona@loja.example', password: 'senha-da-dona-123' };
const ADMIN_VARIABLES = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };

/**
 * The built shop in a process of its own, empty, on the embedded database unless told otherwise. It
 * comes migrated, unless the first start is what the test is about.
 */
export async function startEmbeddedShop(
  extra: Variables = {},
  { isFirstStart = false, spawn = spawnShop } = {},
) {
  const folder = temporaryFolder();
  const hasDatabase = extra.DATABASE_URL || extra.DATA_DIR;
  if (!isFirstStart && !hasDatabase) await copyMigratedEmbeddedDatabase(folder.path);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const variables = {
    PORT: String(port),
    DATA_DIR: folder.path,
    DEMO_DATA: '0',
    ...ADMIN_VARIABLES,
    ...extra,
  };
  let host = await spawn(variables);

  return {
    url,
    dataDir: folder.path,
    variables,
    host: () => host,
    cli: (...args: string[]) => runCli(args, variables),
    visitor: () => new Client(url),
    customer: () => new Client(url).signUp(),
    admin: () => new Client(url).signIn(ADMIN),
    async restart(signal?: NodeJS.Signals, changed: Variables = {}) {
      await (signal ? host.stop(signal) : host.release());
      host = await spawnShop({ ...variables, ...changed });
    },
    async stop() {
      await host.release();
      folder.remove();
    },
  };
}

/**
 * The same on a new database of a real Postgres, which the test can also reach directly. It comes
 * migrated and with its admin, unless the first start is what the test is about.
 */
export async function startShop(
  extra: Variables = {},
  { isFirstStart = false, spawn = spawnShop } = {},
) {
  const database = await (isFirstStart
    ? createTestDatabase()
    : createMigratedDatabase(ADMIN_VARIABLES));
  const shop = await startEmbeddedShop({ DATABASE_URL: database.url, ...extra }, { spawn });
  const pool = new pg.Pool({ connectionString: database.url }).on('error', () => {});
  const db = drizzle(pool, drizzleOptions);
  if (!isFirstStart)
    await db
      .update(users)
      .set({ passwordHash: await seededHashOf(ADMIN.password) })
      .where(eq(users.email, ADMIN.email));

  /** Commits a change behind the shop's back, then has the shop apply its purges. */
  async function change<Result>(work: (tx: Transaction) => Promise<Result>) {
    const result = await db.transaction(work);
    // Every POST ends by applying purges, even one that finds no route.
    await shop.visitor().post('/api/catalog/nothing');
    return result;
  }

  /** Saves a product; by default a new one at R$ 10,00 with untracked stock. */
  async function product(changes: Partial<ProductChanges> = {}) {
    const reference = `T${crypto.randomUUID().slice(0, 8)}`;
    const defaults = { reference, name: `Produto ${reference}`, priceCents: 1000 };
    const full = changes.reference
      ? { ...changes, reference: changes.reference }
      : { ...defaults, ...changes };
    const [saved] = await change((tx) => saveProductsWithStock(tx, [full]));
    if (!saved) throw new Error('No product was saved.');
    return saved.after;
  }

  const site = () => ({
    db,
    authSecret: extra.AUTH_SECRET ?? keptAuthSecret(shop.dataDir),
    siteUrl: extra.SITE_URL ?? shop.url,
  });

  return {
    ...shop,
    database,
    db,
    change,
    admin: () => seedSession(shop.visitor(), site(), ADMIN),
    customer: () => seedCustomer(shop.visitor(), site()),
    staff: (role: Role) => seedCustomer(shop.visitor(), site(), role),
    product,
    sql: async (text: string, ...values: unknown[]) => (await pool.query(text, values)).rows,
    stockOf: async (id: string) =>
      (await shop.visitor().get(`/api/catalog/products/${id}`)).body.stock,
    async stop() {
      await pool.end();
      await shop.stop();
      await database.drop();
    },
  };
}

/**
 * The usual shop of a test: it and its commands run in processes that earlier ones have warmed up.
 * Node's own options take a new process.
 */
export async function startWarmShop(extra: Variables = {}): Promise<TestShop> {
  if (extra.NODE_OPTIONS) return startShop(extra);
  const shop = await startShop(extra, { spawn: spawnWarmShop });
  return { ...shop, cli: (...args) => runWarmCli(args, shop.variables) };
}

export type TestShop = Awaited<ReturnType<typeof startShop>>;
