import { existsSync, globSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromCondaForge } from '../../bin/launcher/conda.mjs';
import { findProgram } from '../../bin/launcher/find-program.mjs';
import { LaunchError } from '../../bin/launcher/messages.mjs';
import { toolsFolder } from '../../bin/launcher/project.mjs';
import { goOn, tryApt } from './apt.ts';

const CONDA_MAJOR = 17;
const USUAL_PATHS = [
  '/usr/lib/postgresql/*/bin',
  '/usr/pgsql-*/bin',
  '/usr/local/pgsql/bin',
  '/{opt/homebrew,usr/local}/opt/postgresql*/bin',
  '/Applications/Postgres.app/Contents/Versions/*/bin',
];

/** The folder of `initdb` and `postgres`: POSTGRES_BIN, else the machine's, else a new install. */
export async function findPostgresPrograms(): Promise<string> {
  const chosen = process.env.POSTGRES_BIN;
  if (chosen && hasServer(chosen)) return chosen;
  if (chosen) throw new LaunchError(`POSTGRES_BIN is ${chosen}, which has no initdb and postgres.`);

  // Root runs the server as another user, who may not be able to enter the checkout.
  const installers = process.getuid?.() === 0 ? [withApt, withConda] : [withConda, withApt];
  let found = onMachine();
  for (const install of installers) found ??= await install();
  if (found) return found;
  throw new LaunchError(
    'The tests need Postgres with pg_trgm. Install it (apt install postgresql, brew install postgresql@17) or set POSTGRES_BIN to the folder of its programs.',
  );
}

function onMachine() {
  const onPath = findProgram(['initdb']);
  const newestFirst = globSync(USUAL_PATHS).sort((a, b) =>
    b.localeCompare(a, 'en', { numeric: true }),
  );
  const fetched = join(toolsFolder, `postgresql-${CONDA_MAJOR}`);
  return [
    ...(onPath ? [dirname(realpathSync(onPath))] : []),
    ...newestFirst,
    ...(existsSync(join(fetched, '.complete')) ? [join(fetched, 'bin')] : []),
  ].find(hasServer);
}

const hasServer = (folder: string) =>
  ['initdb', 'postgres'].every((name) => findProgram([name], [folder]));

const withApt = () => tryApt('postgresql').then(onMachine);

const withConda = () => fromCondaForge('postgresql', CONDA_MAJOR, '').catch(goOn);
