import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { embeddedDatabaseFolder } from '#host/data/data-folder.ts';
import { knownMigrations } from '#host/data/migrations.ts';
import { packageRoot } from '#host/package-files.ts';
import { folderMadeOnce } from './made-once.ts';
import { runCli, temporaryFolder, type Variables } from './processes.ts';
import { createTestDatabase } from './test-database.ts';

/**
 * A new database as `alicerce migrate` leaves it with these variables. The command runs once, on a
 * template, and every test gets a copy.
 */
export async function createMigratedDatabase(variables: Variables = {}) {
  const template = templateName(variables);
  const server = new pg.Client(process.env.TEST_POSTGRES_URL);
  await server.connect();
  try {
    // Held until the connection ends, so that the other workers wait for this one's template.
    await server.query('select pg_advisory_lock(hashtext($1))', [template]);
    const found = await server.query('select from pg_database where datname = $1', [template]);
    if (!found.rowCount) {
      await server.query(`alter database ${await migrateDraft(variables)} rename to ${template}`);
    }
  } finally {
    await server.end();
  }
  return createTestDatabase(template);
}

/** The same for the embedded database, which takes far longer to make than to copy. */
export async function copyMigratedEmbeddedDatabase(dataDir: string) {
  const template = await folderMadeOnce('embedded', (DATA_DIR) => migrate({ DATA_DIR }));
  cpSync(embeddedDatabaseFolder(template), embeddedDatabaseFolder(dataDir), { recursive: true });
}

/** The server may outlive a build. The command's file names its chunks by their content. */
function templateName(variables: Variables) {
  const hash = createHash('sha256')
    .update(readFileSync(join(packageRoot, 'build/cli.mjs')))
    .update(JSON.stringify([variables, knownMigrations().map((migration) => migration.hash)]));
  return `template_${hash.digest('hex').slice(0, 32)}`;
}

async function migrateDraft(variables: Variables) {
  const [draft, folder] = [await createTestDatabase(), temporaryFolder()];
  const place = { DATABASE_URL: draft.url, DATA_DIR: folder.path };
  await migrate({ ...variables, ...place }).finally(folder.remove);
  return draft.name;
}

async function migrate(variables: Variables) {
  const { exitCode, stderr } = await runCli(['migrate'], variables);
  if (exitCode !== 0) throw new Error(`The template database was not migrated: ${stderr}`);
}
