import { setImmediate } from 'node:timers/promises';
import { getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './database.ts';

const ROWS_PER_STATEMENT = 2000;

/** `column = any(list)`: one parameter however long the list, where `in` takes one per value. */
export function isAnyOf(column: SQLWrapper, values: readonly string[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}

export function* inBatches<Item>(
  items: readonly Item[],
  size = ROWS_PER_STATEMENT,
): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/**
 * Runs a statement for each batch, in order. The next one is made while the database is busy with
 * the last, so costly work belongs in `statementFor`.
 */
export async function writeInBatches<Item>(
  db: Database,
  items: readonly Item[],
  statementFor: (batch: Item[]) => SQLWrapper,
): Promise<void> {
  const statements = inBatches(items).map((batch) => statementFor(batch));
  let statement = statements.next().value;
  while (statement) {
    // A turn of the event loop first, in which this statement is sent.
    const making = setImmediate().then(() => statements.next().value);
    [statement] = await Promise.all([making, db.execute(statement)]);
  }
}

function columnName(field: string): string {
  return `"${toSnakeCase(field)}"`;
}

/**
 * The statement that inserts rows which all have the same fields, sent as JSON: many times quicker
 * to build and to parse than a parameter per value. With `replaceOn`, a row whose key exists
 * replaces it, all but the fields in `kept`. Name the unique ones there: setting one, even to the
 * value it has, locks the row against every transaction that inserts a reference to it.
 */
export function bulkInsertOf<Table extends PgTable>(
  table: Table,
  rows: readonly Table['$inferInsert'][],
  replaceOn?: keyof Table['$inferInsert'] & string,
  kept: readonly string[] = [],
): SQL {
  const fields = Object.keys(rows[0] ?? {});
  const known = getTableColumns<PgTable>(table);
  const types = fields.map((field) => {
    const column = known[field];
    if (!column) throw new Error(`The table has no column for ${field}.`);
    return `"${field}" ${column.getSQLType()}`;
  });
  const incoming = fields
    .filter((field) => !kept.includes(field))
    .map((field) => `${columnName(field)} = excluded.${columnName(field)}`);
  const onConflict = replaceOn
    ? `on conflict (${columnName(replaceOn)}) do update set ${incoming.join(', ')}`
    : '';

  // Plain text, since drizzle is slow to write a hundred names. They are all the schema's own.
  return sql`
    insert into ${table} (${sql.raw(fields.map(columnName).join(', '))})
    select * from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as given(${sql.raw(types.join(', '))})
    ${sql.raw(onConflict)}`;
}

/** Runs `bulkInsertOf` for any number of rows. */
export function insertInBulk<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  replaceOn?: keyof Table['$inferInsert'] & string,
): Promise<void> {
  return writeInBatches(db, rows, (batch) => bulkInsertOf(table, batch, replaceOn));
}
