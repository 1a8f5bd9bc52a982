import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { hasEmbeddedDatabase } from '#host/data/data-folder.ts';
import { checkInfinitePay, checkSite } from '#host/doctor/check-services.ts';
import { checkVariables } from '#host/doctor/check-variables.ts';
import { advice, problem, type Finding } from '#host/doctor/finding.ts';
import type { Environment } from '#server/environment.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

/** An examination neither creates a shop nor migrates one. */
async function checkShop(environment: Environment): Promise<Finding[]> {
  const { DATABASE_URL, DATA_DIR } = environment;
  if (!DATABASE_URL && !hasEmbeddedDatabase(DATA_DIR)) {
    return [advice(`There is no shop in ${resolve(DATA_DIR)} yet; the first start makes one.`)];
  }
  try {
    return await withJobs(environment, (runJob) => runJob('examine', undefined), {
      migrates: false,
    });
  } catch (error) {
    if (error instanceof SetupError) return [problem(error.message)];
    throw error;
  }
}

export const doctor: Command = async (args, environment) => {
  const { values } = parseArgs({ args, options: { netlify: { type: 'boolean', default: false } } });
  // For Netlify, what a variable defaults to on this machine says nothing about the shop.
  const hasDatabase = !values.netlify || environment.DATABASE_URL !== undefined;
  const hasAddress = !values.netlify || environment.SITE_URL !== undefined;
  const findings = [
    ...checkVariables(environment, values.netlify),
    ...(hasDatabase ? await checkShop(environment) : []),
    ...(await checkInfinitePay(environment)),
    ...(hasAddress ? await checkSite(environment) : []),
  ];
  for (const { level, text } of findings) print(`${level.padEnd(8)}${text}`);
  return findings.some(({ level }) => level === 'problem') ? 1 : 0;
};
