import { forgetExpiredLinks } from '#features/auth/server/recovery-links.ts';
import { forgetExpiredSessions } from '#features/auth/server/sessions.ts';
import { forgetOldEstimates } from '#features/cart/server/estimates.ts';
import { clearEndedOffers } from '#features/catalog/server/clear-ended-offers.ts';
import { forgetEmptyLoads } from '#features/dispatch/server/plan-load.ts';
import { forgetOldStopPhotos } from '#features/dispatch/server/stop-photos.ts';
import { forgetOldImports } from '#features/import/server/retention.ts';
import { expireUnpaidOrders } from '#features/orders/server/expire-orders.ts';
import { retireOutdatedLinks } from '#features/payments/server/retire-links.ts';
import { recountSales } from '#features/search/server/recount-sales.ts';
import { forgetExpiredInvitations } from '#features/staff/server/invitations.ts';
import { forgetOldPurges } from '#server/cache/purges.ts';
import type { Database } from '#server/database/database.ts';
import { forgetOldCreations } from '#server/http/create-once.ts';
import { logError } from '#server/log.ts';
import { giveUpOldMail } from '#server/mail/outbox.ts';
import { deleteUnusedPhotos } from '#server/photos/delete-unused-photos.ts';
import type { Shop } from '#server/shop.ts';
import { forgetOldAttempts } from '#server/throttle.ts';
import { publishChanges } from './publish-changes.ts';
import { sendQueuedMail } from './send-mail.ts';

const chores: readonly ((db: Database) => Promise<unknown>)[] = [
  expireUnpaidOrders,
  clearEndedOffers,
  recountSales,
  forgetExpiredSessions,
  forgetExpiredLinks,
  forgetExpiredInvitations,
  forgetOldAttempts,
  forgetOldCreations,
  forgetOldEstimates,
  forgetOldImports,
  forgetOldPurges,
  forgetOldStopPhotos,
  forgetEmptyLoads,
  giveUpOldMail,
];

/**
 * The work that time causes, and whatever a request left undone. One failure stops no other.
 * Netlify ends it after 30 s, so every step keeps what it has done and the next sweep goes on.
 */
export async function sweep(shop: Shop): Promise<void> {
  for (const chore of chores) {
    await chore(shop.db).catch((error: unknown) => logError('sweep.failed', error));
  }
  await retireOutdatedLinks(shop).catch((error: unknown) => logError('sweep.failed', error));
  sendQueuedMail(shop);
  await publishChanges(shop);
  await deleteUnusedPhotos(shop).catch((error: unknown) => logError('sweep.failed', error));
}
