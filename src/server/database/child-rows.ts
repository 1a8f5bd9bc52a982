import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';

/** For a row that came as JSON: gives what a select of the table would. */
export function rowDecoder<Table extends PgTable>(
  table: Table,
): (row: Record<string, unknown>) => Table['$inferSelect'] {
  const columns = Object.entries(getTableColumns<PgTable>(table)).map(([field, column]) => ({
    field,
    column,
    name: toSnakeCase(field),
  }));
  return (row) =>
    Object.fromEntries(
      columns.map(({ field, column, name }) => [
        field,
        row[name] === null ? null : column.mapFromDriverValue(row[name]),
      ]),
    );
}

/**
 * A field that holds the rows of another table. They come in the same statement as their parent,
 * so the two agree even while another transaction is changing them.
 */
export function childRows<Table extends PgTable>(
  table: Table,
  belongs: SQL,
  orderBy: AnyPgColumn,
): SQL<Table['$inferSelect'][]> {
  const decode = rowDecoder(table);
  const rows = sql`select coalesce(json_agg(${table} order by ${orderBy}), '[]') from ${table} where ${belongs}`;
  return sql`(${rows})`.mapWith((found: Record<string, unknown>[]) => found.map(decode));
}
