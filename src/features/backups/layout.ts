/** What a release knows of its database. */
export interface Layout {
  migrations: number;
  /** Those that the migrations make. Anything else in the database is somebody else's. */
  tables: string[];
}

export function layoutOf(migrations: readonly { sql: string[] }[]): Layout {
  const statements = migrations.flatMap((migration) => migration.sql).join('\n');
  const tables = statements.match(/(?<=(?:CREATE TABLE|RENAME TO) ")[^"]+/g) ?? [];
  return { migrations: migrations.length, tables };
}
