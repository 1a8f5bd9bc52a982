import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { hasEmbeddedDatabase } from '#host/data/data-folder.ts';
import { knownMigrations } from '#host/data/migrations.ts';
import { migrationsAppliedAt } from '#host/data/postgres-database.ts';
import { checkServices } from '#host/doctor/check-services.ts';
import { checkVariables } from '#host/doctor/check-variables.ts';
import { advice, problem, type Finding } from '#host/doctor/finding.ts';
import type { Environment } from '#server/environment.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

/** Opening a shop creates and migrates it, and an examination must do neither to a server's. */
async function checkShop(environment: Environment): Promise<Finding[]> {
  const { DATABASE_URL, DATA_DIR } = environment;
  if (!DATABASE_URL && !hasEmbeddedDatabase(DATA_DIR)) {
    return [advice(`There is no shop in ${resolve(DATA_DIR)} yet; the first start makes one.`)];
  }
  try {
    if (DATABASE_URL && (await migrationsAppliedAt(DATABASE_URL)) < knownMigrations().length) {
      return [advice('The database is not up to date; a deploy or `alicerce migrate` does that.')];
    }
    return await withJobs(environment, (runJob) => runJob('examine', undefined));
  } catch (error) {
    if (error instanceof SetupError) return [problem(error.message)];
    throw error;
  }
}

export const doctor: Command = async (args, environment) => {
  const { values } = parseArgs({ args, options: { netlify: { type: 'boolean', default: false } } });
  const findings = [
    ...checkVariables(environment, values.netlify),
    ...(await checkShop(environment)),
    ...(await checkServices(environment)),
  ];
  for (const { level, text } of findings) print(`${level.padEnd(8)}${text}`);
  return findings.some(({ level }) => level === 'problem') ? 1 : 0;
};
