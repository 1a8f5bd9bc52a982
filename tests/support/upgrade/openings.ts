// The ways in which the released shop can meet this code, each on the morning it was left.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { startBlobs } from '../blobs.ts';
import { copyMigratedEmbeddedDatabase } from '../migrated-database.ts';
import { startNeonProxy } from '../neon-proxy.ts';
import { packFunctions, serveFunctions } from '../packed-functions.ts';
import { freePort, runCli, spawnShop, temporaryFolder, type Variables } from '../processes.ts';
import { startPurgeApi } from '../purge-api.ts';
import type { Clock } from '../shifted-clock.ts';
import { createTestDatabase } from '../test-database.ts';
import { release, releaseFile } from './release.ts';

interface Site {
  url: string;
  clock: Clock;
  /** Those of the shop and of its commands. An opening adds what it needs. */
  variables: Variables;
  onClose: (step: () => unknown) => void;
}

async function restoreBackup({ variables }: Site) {
  // A backup does not hold the secret that signs cookies. Its owner carries that over.
  variables.AUTH_SECRET = release.authSecret;
  const { exitCode, stderr } = await runCli(['restore', releaseFile('shop.backup')], variables);
  if (exitCode !== 0) throw new Error(`The backup did not restore: ${stderr}`);
}

async function usePostgres({ clock, variables, onClose }: Site) {
  const database = await createTestDatabase();
  onClose(database.drop);
  await clock.install(database.url);
  variables.DATABASE_URL = database.url;
  return database.url;
}

async function startHost({ variables, onClose }: Site) {
  const host = await spawnShop(variables);
  onClose(() => host.stop());
}

async function dataFolder(site: Site) {
  const input = brotliDecompressSync(readFileSync(releaseFile('data-folder.tar.br')));
  execFileSync('tar', ['-xf', '-'], { input, cwd: site.variables.DATA_DIR });
  await startHost(site);
}

async function backupOnPglite(site: Site) {
  await copyMigratedEmbeddedDatabase(String(site.variables.DATA_DIR));
  await restoreBackup(site);
  await startHost(site);
}

async function backupOnPostgres(site: Site) {
  await usePostgres(site);
  await restoreBackup(site);
  await startHost(site);
}

async function backupOnNeon(site: Site) {
  const { url, variables, onClose } = site;
  const neon = await startNeonProxy(await usePostgres(site));
  const [blobs, purges, packed] = [await startBlobs(), await startPurgeApi(), temporaryFolder()];
  onClose(packed.remove);
  onClose(() => Promise.all([neon.stop(), blobs.stop(), purges.stop()]));
  Object.assign(variables, blobs.commandVariables);
  await restoreBackup(site);

  const netlify = {
    URL: url,
    SITE_ID: 'site',
    NEON_WS_PROXY: neon.address,
    NETLIFY_API_URL: purges.url,
  };
  const served = await serveFunctions(
    await packFunctions(packed.path),
    { ...variables, ...netlify, OFFLINE: '1' },
    { blobs: blobs.grant, purgeAPIToken: purges.token },
  );
  onClose(() => served.stop());
}

export const openings = {
  'its data folder, on PGlite': dataFolder,
  'its backup, on PGlite': backupOnPglite,
  'its backup, on node-postgres': backupOnPostgres,
  "its backup, in Netlify's functions on Neon's driver": backupOnNeon,
};

/** A port and an empty folder, for one of the openings to fill. */
export async function emptySite(clock: Clock, extra: Variables) {
  const folder = temporaryFolder();
  const PORT = String(await freePort());
  const closingSteps: (() => unknown)[] = [folder.remove];

  return {
    url: `http://127.0.0.1:${PORT}`,
    clock,
    variables: { PORT, DATA_DIR: folder.path, ...clock.variables, ...extra },
    onClose: (step: () => unknown) => closingSteps.unshift(step),
    async close() {
      for (const step of closingSteps) await step();
    },
  };
}
