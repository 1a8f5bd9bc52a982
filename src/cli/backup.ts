import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { BackupCounts } from '#features/backups/contracts.ts';
import { readHeader } from '#host/backup/backup-file.ts';
import { blobCredentialsIn } from '#host/blob-credentials.ts';
import { hasEmbeddedDatabase } from '#host/data/data-folder.ts';
import { formatDateTime } from '#lib/dates.ts';
import type { Environment } from '#server/environment.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, tell, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

function contents({ products, orders, photos }: BackupCounts): string {
  return `${products} products, ${orders} orders and ${photos} photo files`;
}

function photoLocation(environment: Environment): string {
  return blobCredentialsIn(environment) ? "Netlify's Blobs" : resolve(environment.DATA_DIR);
}

function datedName(): string {
  return `alicerce-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.backup`;
}

/** Only an earlier backup is replaced: a slip of the keyboard must not cost a price list. */
async function refuseBadDestination(file: string): Promise<void> {
  if (!existsSync(dirname(file)))
    throw new SetupError(`The folder ${dirname(file)} does not exist.`);
  if (!existsSync(file) || statSync(file).size === 0) return;
  await readHeader(file).catch((cause: unknown) => {
    throw new SetupError(`${file} exists and is not a backup; give another file name.`, { cause });
  });
}

export const backup: Command = async (args, environment) => {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1)
    throw new SetupError('Give one file, as in: alicerce backup loja.backup');
  // In the wrong folder, a new and empty shop would be backed up over yesterday's good file.
  if (!environment.DATABASE_URL && !hasEmbeddedDatabase(environment.DATA_DIR)) {
    throw new SetupError(
      `There is no shop in ${resolve(environment.DATA_DIR)}; set DATA_DIR or DATABASE_URL.`,
    );
  }
  const file = resolve(positionals[0] ?? datedName());
  await refuseBadDestination(file);

  const saved = await withJobs(environment, (runJob) => runJob('backUp', file), {
    migrates: false,
  });
  print(`Saved ${contents(saved)} to ${file}`);
  if (saved.missingPhotos === 0) return 0;

  tell(
    `The backup lacks ${saved.missingPhotos} of the products' photos, which are not in ${photoLocation(environment)}.`,
  );
  tell("Set the shop's DATA_DIR or, for Netlify, NETLIFY_SITE_ID and NETLIFY_AUTH_TOKEN.");
  return 1;
};

export const restore: Command = async (args, environment) => {
  const options = { force: { type: 'boolean', default: false } } as const;
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
  const [path] = positionals;
  if (!path || positionals.length > 1)
    throw new SetupError('Give one file, as in: alicerce restore loja.backup');
  const file = resolve(path);
  await readHeader(file);

  const restored = await withJobs(environment, (runJob) =>
    runJob('restore', { file, force: values.force }),
  );
  print(`Restored ${contents(restored)}, as of ${formatDateTime(restored.createdAt)}.`);
  if (restored.photos > 0) print(`The photos are in ${photoLocation(environment)}.`);
  for (const note of restored.notes) tell(note);
  return 0;
};
