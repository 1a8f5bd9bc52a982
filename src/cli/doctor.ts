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

interface Examination {
  findings: Finding[];
  storedHandle?: string;
}

/** An examination neither creates a shop nor migrates one. */
async function checkShop(environment: Environment): Promise<Examination> {
  const { DATABASE_URL, DATA_DIR } = environment;
  if (!DATABASE_URL && !hasEmbeddedDatabase(DATA_DIR)) {
    return {
      findings: [
        advice(`There is no shop in ${resolve(DATA_DIR)} yet; the first start makes one.`),
      ],
    };
  }
  try {
    return await withJobs(
      environment,
      async (runJob) => ({
        findings: await runJob('examine', undefined),
        storedHandle: await runJob('readStoredHandle', undefined),
      }),
      {
        migrates: false,
      },
    );
  } catch (error) {
    if (error instanceof SetupError) return { findings: [problem(error.message)] };
    throw error;
  }
}

export const doctor: Command = async (args, environment) => {
  const { values } = parseArgs({ args, options: { netlify: { type: 'boolean', default: false } } });
  // For Netlify, what a variable defaults to on this machine says nothing about the shop.
  const hasDatabase = !values.netlify || environment.DATABASE_URL !== undefined;
  const hasAddress = !values.netlify || environment.SITE_URL !== undefined;
  const shop: Examination = hasDatabase ? await checkShop(environment) : { findings: [] };
  // A stored handle is held to everything that the variable is.
  const inEffect = {
    ...environment,
    INFINITEPAY_HANDLE: environment.INFINITEPAY_HANDLE ?? shop.storedHandle,
  };
  const findings = [
    ...checkVariables(inEffect, values.netlify),
    ...shop.findings,
    ...(await checkInfinitePay(inEffect)),
    ...(hasAddress ? await checkSite(environment) : []),
  ];
  for (const { level, text } of findings) print(`${level.padEnd(8)}${text}`);
  return findings.some(({ level }) => level === 'problem') ? 1 : 0;
};
