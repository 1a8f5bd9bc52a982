import { sql } from 'drizzle-orm';
import type { Table } from '#features/backups/server/shop-tables.ts';
import { selectRows, type Transaction } from '#server/database/database.ts';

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
