import { sql, type SQL } from 'drizzle-orm';

function selectList(figures: Record<string, SQL>, valueOf: (figure: SQL) => SQL): SQL {
  const columns = Object.entries(figures).map(
    // As float8 a sum is a number on every driver, and is exact far beyond any shop's takings.
    ([name, figure]) => sql`(${valueOf(figure)})::float8 as ${sql.identifier(name)}`,
  );
  return sql.join(columns, sql`, `);
}

export function eachOf(figures: Record<string, SQL>): SQL {
  return selectList(figures, (figure) => figure);
}

export function sumsOf(figures: Record<string, SQL>): SQL {
  return selectList(figures, (figure) => sql`sum(${figure})`);
}
