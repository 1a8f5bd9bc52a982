import { sql } from 'drizzle-orm';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import { listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import type { BackupCounts } from '#features/backups/contracts.ts';
import { countInto, FORMAT_VERSION } from '#features/backups/server/format.ts';
import { columnList, shopTables, type Table } from '#features/backups/server/shop-tables.ts';
import { layoutOf } from '#features/backups/layout.ts';
import { keepingRevocations } from '#features/erp/server/api-keys.ts';
import { formatDateTime } from '#lib/dates.ts';
import { COMMAND_LINE } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { siteSettings } from '#server/schema/settings.ts';
import { users } from '#server/schema/users.ts';
import { SetupError } from '#server/setup-error.ts';
import type { Shop } from '#server/shop.ts';
import { knownMigrations } from '../data/migrations.ts';
import { completeShop } from '../data/open-database.ts';
import { checkWhole, readBackupFile, readHeader } from './backup-file.ts';
import { advanceCounters, withoutForeignKeys } from './load-tables.ts';
import { backUpReplacedShop, changedLinks, readLinks } from './replaced-shop.ts';

export interface Restoration {
  file: string;
  /** Replace a shop that is already there. */
  force: boolean;
}

async function holdsShop(db: Database): Promise<boolean> {
  for (const table of [users, products, siteSettings]) {
    if ((await db.$count(table)) > 0) return true;
  }
  return false;
}

async function run(tx: Transaction, migrations: readonly MigrationMeta[]): Promise<void> {
  for (const statement of migrations.flatMap((migration) => migration.sql)) {
    await tx.execute(sql.raw(statement));
  }
}

async function loadRows(tx: Transaction, tables: readonly Table[], file: string): Promise<void> {
  for await (const entry of readBackupFile(file)) {
    if (entry.kind !== 'rows') continue;
    const table = tables.find(({ name }) => name === entry.table);
    if (!table) throw new SetupError(`${file} holds a table that no shop has: ${entry.table}.`);

    const [name, columns] = [sql.identifier(table.name), columnList(table)];
    await tx.execute(sql`
      insert into ${name} (${columns}) overriding system value
      select ${columns} from jsonb_populate_recordset(null::${name}, ${JSON.stringify(entry.rows)}::text::jsonb)`);
  }
}

/**
 * Builds the tables as they were when the backup was made, fills them, and then runs the migrations
 * that have come since. That is how a backup of any age opens in any later release.
 */
async function replaceDatabase(
  tx: Transaction,
  file: string,
  migrations: { all: MigrationMeta[]; inBackup: number },
): Promise<void> {
  const names = layoutOf(migrations.all).tables;
  const current = (await shopTables(tx, names)).map(({ name }) => sql.identifier(name));
  await tx.execute(sql`drop table ${sql.join(current, sql`, `)}`);
  await run(tx, migrations.all.slice(0, migrations.inBackup));

  const tables = await shopTables(tx, names);
  await withoutForeignKeys(tx, tables, () => loadRows(tx, tables, file));
  for (const table of tables) {
    await advanceCounters(tx, table);
    await tx.execute(sql`analyze ${sql.identifier(table.name)}`);
  }

  await run(tx, migrations.all.slice(migrations.inBackup));
  await recordPurge(tx, [tags.shop]);
}

/** The database is replaced in one transaction: a restore that fails leaves the shop as it was. */
export async function restore(
  { db, photos, backups }: Pick<Shop, 'db' | 'photos' | 'backups'>,
  { file, force }: Restoration,
  migrations = knownMigrations(),
): Promise<BackupCounts & { createdAt: string; notes: string[] }> {
  const header = await readHeader(file);
  if (header.format > FORMAT_VERSION || header.migrations > migrations.length) {
    throw new SetupError(`${file} was made by a newer Alicerce; update this one first.`);
  }
  const replacesShop = await holdsShop(db);
  if (replacesShop && !force) {
    throw new SetupError(
      'There is a shop here already; back it up, then add --force to replace it.',
    );
  }
  await checkWhole(file);
  const notes = replacesShop && backups ? [await backUpReplacedShop(db, backups.store)] : [];
  // A table too damaged to be read must not stop the restore that mends it.
  const links = replacesShop ? await readLinks(db).catch(() => null) : null;

  // Photos first: one that no row names is harmless, and the reverse is not.
  const counts = { products: 0, orders: 0, photos: 0 };
  for await (const entry of readBackupFile(file)) {
    countInto(counts, entry);
    if (entry.kind === 'photo') await photos.put(entry.key, Buffer.from(entry.base64, 'base64'));
  }
  await db.transaction(async (tx) => {
    await keepingRevocations(tx, () =>
      replaceDatabase(tx, file, { all: migrations, inBackup: header.migrations }),
    );
    const details = listed({ 'Cópia feita em': formatDateTime(header.createdAt) });
    await recordChange(tx, { actor: COMMAND_LINE, action: 'shop.restored', details });
  });
  await completeShop(db);
  if (links) notes.push(...changedLinks(links, await readLinks(db)));
  return { ...counts, createdAt: header.createdAt, notes };
}
