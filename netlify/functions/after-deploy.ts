import type { NetlifyFunction } from '@netlify/functions';
import { prebuild } from '#app/jobs/prebuild.ts';
import { retireOutdatedLinks } from '#features/payments/server/retire-links.ts';
import { logError, logInfo, withRequestId } from '#server/log.ts';
import { withShop, type Shop } from '#server/shop.ts';

async function prebuildAfterDeploy(shop: Shop): Promise<void> {
  // A deploy is how a change to INFINITEPAY_HANDLE arrives.
  await retireOutdatedLinks(shop).catch((error: unknown) => logError('sweep.failed', error));

  // The deploy's migration may have recorded a purge, and no page it names is kept until it is sent.
  const purged = await shop.pages.applyPurges(shop.db).catch((error: unknown) => {
    logError('purge.postponed', error);
    return [];
  });
  if (purged.length > 0) await shop.pages.letPurgesSpread?.();

  const paths = await prebuild(shop);
  logInfo('pages.prebuilt', { count: paths.length, paths: paths.join(' ') });
}

/** A deploy empties the CDN, so the pages are built again before a shopper has to wait for one. */
export default {
  async deploySucceeded({ deploy }) {
    if (deploy.context !== 'production') return;
    await withRequestId(deploy.id, () =>
      withShop({}, prebuildAfterDeploy).catch((error: unknown) =>
        logError('prebuild.failed', error),
      ),
    );
  },
} satisfies NetlifyFunction;
