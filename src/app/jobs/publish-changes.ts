import { setTimeout as sleep } from 'node:timers/promises';
import { tags } from '#server/cache/tags.ts';
import { logError } from '#server/log.ts';
import type { Shop } from '#server/shop.ts';
import { prebuild } from './prebuild.ts';

/** Netlify takes two purges of a tag in five seconds and refuses the third. */
const RETRY_AFTER_MS = 5500;
const RETRIES = 3;

export async function purgeAndRebuild(shop: Shop): Promise<void> {
  const purged = await shop.pages.applyPurges(shop.db);
  // Product pages are not prebuilt, and they are all that an ordinary sale purges.
  if (purged.some((tag) => !tag.startsWith(tags.product('')))) {
    shop.inBackground('prebuild', async () => {
      // A visit that came sooner would be handed the old page, and build nothing.
      await shop.pages.letPurgesSpread?.();
      const hasTurn = (await shop.pages.waitForTurnToPrebuild?.()) ?? true;
      if (hasTurn) await prebuild(shop);
    });
  }
}

async function retry(shop: Shop, retriesLeft: number): Promise<void> {
  await sleep(RETRY_AFTER_MS);
  try {
    await purgeAndRebuild(shop);
  } catch (error) {
    if (retriesLeft <= 1) throw error;
    await retry(shop, retriesLeft - 1);
  }
}

/**
 * Carries out what committed transactions have recorded. Never throws: the change is saved, and
 * whatever cannot be done now stays on record for a retry, the next change or the sweep.
 */
export async function publishChanges(shop: Shop): Promise<void> {
  try {
    await purgeAndRebuild(shop);
  } catch (error) {
    logError('purge.postponed', error);
    shop.inBackground('purge', () => retry(shop, RETRIES));
  }
}
