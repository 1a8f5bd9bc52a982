import { parseArgs } from 'node:util';
import { randomPassword } from '#host/first-admin.ts';
import { emailField } from '#lib/fields.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

/** Also the way back in for an owner who has lost the password, or the second factor. */
export const admin: Command = async (args, environment) => {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  const email = emailField.safeParse(positionals[0] ?? environment.ADMIN_EMAIL).data;
  if (!email || positionals.length > 1) {
    throw new SetupError('Give one e-mail address, as in: alicerce admin dono@loja.example');
  }

  const password = environment.ADMIN_PASSWORD ?? randomPassword();
  const { isNewAccount, hadSecondFactor } = await withJobs(environment, (runJob) =>
    runJob('appointAdmin', { email, password }),
  );
  print(`Login:    ${email}`);
  print(`Password: ${environment.ADMIN_PASSWORD ? 'the one in ADMIN_PASSWORD' : password}`);
  // A mistyped address makes a second admin, and leaves the owner's password as it was.
  if (isNewAccount) print('No account had this address, so one was created.');
  if (hadSecondFactor) {
    print('Two-step verification was turned off; turn it on again at /perfil?aba=seguranca');
  }
  return 0;
};
