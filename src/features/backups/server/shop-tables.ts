import { sql, type SQL } from 'drizzle-orm';
import { selectRows, type Database } from '#server/database/database.ts';

// Tables and columns are read from the database, not listed, so a new one cannot be left out.

export interface Table {
  name: string;
  /** Those that can be written: a generated column is computed again. */
  columns: string[];
  identityColumns: string[];
}

/** Those of these names that the database has. */
export async function shopTables(db: Database, names: readonly string[]): Promise<Table[]> {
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
  return tables.filter(({ name }) => names.includes(name));
}

export function columnList({ columns }: Table): SQL {
  return sql.join(
    columns.map((column) => sql.identifier(column)),
    sql`, `,
  );
}
