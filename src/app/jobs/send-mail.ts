import { composeLoginLetter, isLoginMail } from '#features/auth/server/login-letters.ts';
import { composeOrderLetter } from '#features/orders/server/compose-order-letter.ts';
import { letterheadOf } from '#features/settings/letterhead.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { composePayeeLetter } from '#features/setup/server/payee-letter.ts';
import { drainOutbox } from '#server/mail/drain-outbox.ts';
import { renderLetter, type Letter } from '#server/mail/letter.ts';
import type { Mail } from '#server/mail/mailer.ts';
import type { QueuedMail } from '#server/mail/outbox.ts';
import type { Shop } from '#server/shop.ts';

function letterFor(shop: Shop, queued: QueuedMail): Promise<Letter | null> {
  const { kind, aboutId, createdAt } = queued;
  if (isLoginMail(kind)) return composeLoginLetter(shop, kind, aboutId, createdAt);
  if (kind === 'payee_changed') return composePayeeLetter(shop, queued);
  return composeOrderLetter(shop, kind, queued);
}

async function compose(shop: Shop, queued: QueuedMail): Promise<Omit<Mail, 'id'> | null> {
  const letter = await letterFor(shop, queued);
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
