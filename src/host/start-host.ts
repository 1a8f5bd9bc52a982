import type { IncomingMessage } from 'node:http';
import { prebuild } from '#app/jobs/prebuild.ts';
import { purgeAndRebuild } from '#app/jobs/publish-changes.ts';
import { sweep } from '#app/jobs/sweep.ts';
import { backUpIfDue } from '#features/backups/server/start-backup.ts';
import { findAccount } from '#features/payments/server/account.ts';
import type { InfinitePayConfig } from '#server/config.ts';
import type { Environment } from '#server/environment.ts';
import type { FunctionContext } from '#server/platform.ts';
import { withShop, type Shop } from '#server/shop.ts';
import { backUpBeforeMigrating } from './backup/before-migrating.ts';
import { openDataFolder } from './data/data-folder.ts';
import { lockData } from './data/data-lock.ts';
import { openDatabase } from './data/open-database.ts';
import { fillDemo, wantsDemo } from './demo/fill-demo.ts';
import { ensureFirstAdmin, type AdminLogin } from './first-admin.ts';
import { followPurges } from './follow-purges.ts';
import { takePort } from './front-door.ts';
import { localPlatform } from './local-platform.ts';
import { repeat } from './repeat.ts';
import { startSimulators } from './simulators/start-simulators.ts';
import { siteUrlOf } from './site-address.ts';
import { spacedTurns } from './spaced-turns.ts';
import type { Teardown } from './teardown.ts';
import type { OpenSite } from './web/built-site.ts';
import { clientAddressOf } from './web/client-address.ts';

const SWEEP_EVERY_MS = 60_000;
/** The first look comes this long after the start too, so that a backup never slows one. */
const LOOK_FOR_DUE_BACKUP_EVERY_MS = 10 * 60_000;
const LOOK_FOR_PURGES_EVERY_MS = 500;
/** One takes about half a second of the only thread, which the owner's next edit has to share. */
const PREBUILD_AT_MOST_EVERY_MS = 5000;

interface HostOptions {
  environment: Environment;
  openSite: OpenSite;
  /** Gains a step for everything opened, so that a start that fails halfway can be undone too. */
  teardown: Teardown;
  onProgress: (message: string) => void;
}

export interface Host {
  siteUrl: string;
  dataDir: string;
  admin: AdminLogin;
  /** Null: payment is off. */
  payment: InfinitePayConfig | null;
  withOwnShop: <Result>(work: (shop: Shop) => Promise<Result>) => Promise<Result>;
}

/** Runs the shop in this process, standing in for everything Netlify provides. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { environment, openSite, teardown, onProgress } = options;
  const siteUrl = siteUrlOf(environment);
  const dataDir = openDataFolder(environment.DATA_DIR);
  if (!environment.DATABASE_URL) teardown.add(lockData(dataDir));
  const door = await takePort(environment);
  teardown.add(door.close);

  onProgress('Opening the database');
  const { db, close } = await openDatabase(environment.DATABASE_URL, dataDir, {
    migrates: true,
    serves: true,
    beforeMigrating: backUpBeforeMigrating({ environment, dataDir, tell: onProgress }),
  });
  teardown.add(close);
  if (await wantsDemo(db, environment)) {
    onProgress('Filling the demo shop');
    await fillDemo(db);
  }

  const background = new Set<Promise<unknown>>();
  teardown.add(() => Promise.allSettled(background));
  function waitUntil(work: Promise<unknown>): void {
    background.add(work);
    void work.finally(() => background.delete(work));
  }
  function contextFor(incoming?: IncomingMessage): FunctionContext {
    const peer = incoming?.socket.remoteAddress ?? '127.0.0.1';
    const forwardedFor = incoming?.headers['x-forwarded-for'];
    const ip = clientAddressOf(peer, forwardedFor, environment.TRUSTED_PROXY);
    return { ip, platform, waitUntil };
  }

  const simulated = await startSimulators(environment, dataDir, teardown);
  const site = await openSite(siteUrl, contextFor);
  if (site.close) teardown.add(site.close);
  const prebuilds = spacedTurns(PREBUILD_AT_MOST_EVERY_MS);
  teardown.add(prebuilds.stop);
  const pages = {
    visit: site.visit,
    applyPurges: await followPurges(db, site.purge),
    waitForTurnToPrebuild: prebuilds.waitForTurn,
  };
  const platform = localPlatform({
    environment: { ...environment, ...simulated.variables },
    paymentSimulator: simulated.payment,
    dataDir,
    db,
    pages,
  });
  const withOwnShop: Host['withOwnShop'] = (work) => withShop(contextFor(), work);

  await withOwnShop(sweep);
  const prebuilt = await withOwnShop(prebuild);
  onProgress(`Prebuilt ${prebuilt.length} pages: ${prebuilt.join(' ')}`);
  teardown.add(repeat('sweep', SWEEP_EVERY_MS, () => withOwnShop(sweep)));
  teardown.add(repeat('backup', LOOK_FOR_DUE_BACKUP_EVERY_MS, () => withOwnShop(backUpIfDue)));
  if (environment.DATABASE_URL) {
    teardown.add(repeat('purge', LOOK_FOR_PURGES_EVERY_MS, () => withOwnShop(purgeAndRebuild)));
  }

  const payment = await withOwnShop(findAccount);

  // Last, so that nothing can fail between making a password up and showing it.
  const admin = await ensureFirstAdmin(db, environment);
  door.open(site.handle);
  // Again, so that the door is the first thing to close.
  teardown.add(door.close);

  return { siteUrl, dataDir, admin, payment, withOwnShop };
}
