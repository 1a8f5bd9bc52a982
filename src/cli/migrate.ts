import { parseArgs } from 'node:util';
import { print, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

/** Opening the database is what migrates it. */
export const migrate: Command = async (args, environment) => {
  parseArgs({ args });
  const { ADMIN_EMAIL, ADMIN_PASSWORD } = environment;

  await withJobs(environment, async (runJob) => {
    print('The database is up to date.');
    // No random password here: this output is a deploy log, which others may read.
    if (!ADMIN_EMAIL || !ADMIN_PASSWORD) return;
    const admin = await runJob('ensureFirstAdmin', { ADMIN_EMAIL, ADMIN_PASSWORD });
    if (admin.isNew) print(`Created the first admin, ${admin.email}.`);
  });
  return 0;
};
