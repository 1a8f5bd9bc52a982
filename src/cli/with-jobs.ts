import { setTimeout as sleep } from 'node:timers/promises';
import { backUpBeforeMigrating } from '#host/backup/before-migrating.ts';
import { hasEmbeddedDatabase, openDataFolder } from '#host/data/data-folder.ts';
import { DataInUse, lockData } from '#host/data/data-lock.ts';
import type { Opening } from '#host/data/migrations.ts';
import { openDatabase } from '#host/data/open-database.ts';
import { localPlatform } from '#host/local-platform.ts';
import { Teardown } from '#host/teardown.ts';
import type { Environment } from '#server/environment.ts';
import type { PageCache } from '#server/platform.ts';
import { withShop } from '#server/shop.ts';
import { tell } from './command.ts';
import { reachRunningShop, type AnyJobRunner } from './job-channel.ts';
import { runJobHere, type RunJob } from './jobs.ts';

const WAIT_FOR_DATA_MS = 60_000;
const LOOK_AGAIN_MS = 250;

/** A command serves no pages. Its purges stay on record for whoever does. */
const noPages: PageCache = {
  applyPurges: () => Promise.resolve([]),
  visit: () => Promise.reject(new Error('A command serves no pages.')),
};

/** Returns the live shop that owns the embedded database, or null once this process owns it. */
async function claimData(dataDir: string, teardown: Teardown): Promise<AnyJobRunner | null> {
  for (let waitedMs = 0; ; waitedMs += LOOK_AGAIN_MS) {
    try {
      teardown.add(lockData(dataDir));
      return null;
    } catch (error) {
      if (!(error instanceof DataInUse) || waitedMs >= WAIT_FOR_DATA_MS) throw error;
    }
    const runningShop = await reachRunningShop(dataDir);
    if (runningShop) return runningShop;

    if (waitedMs === 0) tell(`Waiting for another Alicerce process that is using ${dataDir}`);
    await sleep(LOOK_AGAIN_MS);
  }
}

async function openRunner(
  environment: Environment,
  teardown: Teardown,
  opening: Opening = { migrates: true },
): Promise<AnyJobRunner> {
  const dataDir = openDataFolder(environment.DATA_DIR);
  const runningShop = environment.DATABASE_URL ? null : await claimData(dataDir, teardown);
  if (runningShop) return runningShop;

  // Run in the wrong folder, or without the shop's variables, a command would seem to have worked.
  if (!environment.DATABASE_URL && !hasEmbeddedDatabase(dataDir)) {
    tell(`There is no shop in ${dataDir}, so a new one is being made there.`);
  }
  const { db, close } = await openDatabase(environment.DATABASE_URL, dataDir, {
    ...opening,
    beforeMigrating: backUpBeforeMigrating({ environment, dataDir, tell }),
  });
  teardown.add(close);
  const platform = localPlatform({ environment, dataDir, db, pages: noPages });
  return (name, input) => withShop({ platform }, (shop) => runJobHere(shop, name, input));
}

/** Gives a command the shop's jobs, run in this process or by the shop that is already running. */
export async function withJobs<Result>(
  environment: Environment,
  work: (runJob: RunJob) => Promise<Result>,
  opening?: Opening,
): Promise<Result> {
  const teardown = new Teardown();
  try {
    return await work((await openRunner(environment, teardown, opening)) as RunJob);
  } finally {
    await teardown.run();
  }
}
