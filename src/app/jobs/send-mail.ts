import { composeLoginLetter, isLoginMail } from '#features/auth/server/login-letters.ts';
import { composeOrderLetter } from '#features/orders/server/compose-order-letter.ts';
import { letterheadOf } from '#features/settings/letterhead.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { drainOutbox } from '#server/mail/drain-outbox.ts';
import { renderLetter } from '#server/mail/letter.ts';
import type { Mail } from '#server/mail/mailer.ts';
import type { QueuedMail } from '#server/mail/outbox.ts';
import type { Shop } from '#server/shop.ts';

async function compose(shop: Shop, queued: QueuedMail): Promise<Omit<Mail, 'id'> | null> {
  const { kind, aboutId, createdAt } = queued;
  const letter = isLoginMail(kind)
    ? await composeLoginLetter(shop, kind, aboutId, createdAt)
    : await composeOrderLetter(shop, kind, queued);
  return (
    letter &&
    renderLetter(letter, letterheadOf(await readPublicSettings(shop.db), shop.config.siteUrl))
  );
}

/** Sends what committed transactions have queued, without holding up or failing the caller. */
export function sendQueuedMail(shop: Shop): void {
  const { db, mailer } = shop;
  if (!mailer) return;
  shop.inBackground('mail', () =>
    drainOutbox({ db, mailer, compose: (queued) => compose(shop, queued) }),
  );
}
