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

function columnName(field: string): SQLWrapper {
  return sql.identifier(toSnakeCase(field));
}

/**
 * Inserts rows that all have the same fields, sent as JSON: many times quicker to build and to
 * parse than a parameter per value. With `replaceOn`, a row whose key exists replaces it, all but the
 * fields in `kept`. Name the unique ones there: setting one, even to the value it has, locks the
 * row against every transaction that inserts a reference to it.
 */
export async function insertInBulk<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  replaceOn?: keyof Table['$inferInsert'] & string,
  kept: readonly string[] = [],
): Promise<void> {
  const fields = Object.keys(rows[0] ?? {});
  const known = getTableColumns<PgTable>(table);
  const recordType = sql.join(
    fields.map(
      (field) => sql`${sql.identifier(field)} ${sql.raw(known[field]?.getSQLType() ?? '')}`,
    ),
    sql`, `,
  );
  const columns = sql.join(fields.map(columnName), sql`, `);
  const incoming = sql.join(
    fields
      .filter((field) => !kept.includes(field))
      .map((field) => sql`${columnName(field)} = excluded.${columnName(field)}`),
    sql`, `,
  );
  const onConflict = replaceOn
    ? sql`on conflict (${columnName(replaceOn)}) do update set ${incoming}`
    : sql``;

  for (const batch of inBatches(rows)) {
    await db.execute(sql`
      insert into ${table} (${columns})
      select * from json_to_recordset(${JSON.stringify(batch)}::text::json) as given(${recordType})
      ${onConflict}`);
  }
}
