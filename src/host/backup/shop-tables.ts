import { sql, type SQL } from 'drizzle-orm';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import { selectRows, type Database, type Transaction } from '#server/database/database.ts';

// Tables and columns are read from the database, not listed, so a new one cannot be left out.

export interface Table {
  name: string;
  /** Those that can be written: a generated column is computed again. */
  columns: string[];
  identityColumns: string[];
}

/** The tables that these migrations made. Anything else in the database is somebody else's. */
export async function shopTables(
  db: Database,
  migrations: readonly MigrationMeta[],
): Promise<Table[]> {
  const statements = migrations.flatMap((migration) => migration.sql).join('\n');
  const tables = await selectRows<Table>(
    db,
    sql`
      select relname::text as name,
        array_agg(attname::text order by attnum) filter (where attgenerated = '') as columns,
        coalesce(array_agg(attname::text) filter (where attidentity <> ''), '{}') as "identityColumns"
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
      group by relname order by relname`,
  );
  return tables.filter(({ name }) =>
    ['CREATE TABLE', 'RENAME TO'].some((verb) => statements.includes(`${verb} "${name}"`)),
  );
}

export function columnList({ columns }: Table): SQL {
  return sql.join(
    columns.map((column) => sql.identifier(column)),
    sql`, `,
  );
}

/** Lets rows be loaded in any order. Putting the keys back checks every one of them. */
export async function withoutForeignKeys(
  tx: Transaction,
  tables: readonly Table[],
  load: () => Promise<void>,
): Promise<void> {
  const keys = await selectRows<{ table: string; name: string; definition: string }>(
    tx,
    sql`
      select relname::text as "table", conname::text as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and relnamespace = 'public'::regnamespace
        and relname = any(${sql.param(tables.map(({ name }) => name))}::text[])`,
  );
  for (const { table, name } of keys) {
    await tx.execute(
      sql`alter table ${sql.identifier(table)} drop constraint ${sql.identifier(name)}`,
    );
  }
  await load();
  for (const { table, name, definition } of keys) {
    await tx.execute(
      sql`alter table ${sql.identifier(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    );
  }
}

/** Makes each counter go on from the highest number that was loaded. */
export async function advanceCounters(
  tx: Transaction,
  { name, identityColumns }: Table,
): Promise<void> {
  for (const column of identityColumns) {
    await tx.execute(sql`
      select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.identifier(column)}))
      from ${sql.identifier(name)}`);
  }
}
