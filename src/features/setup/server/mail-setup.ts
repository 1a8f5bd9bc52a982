import { count, desc, isNotNull, max } from 'drizzle-orm';
import type { Viewer } from '#features/auth/contracts.ts';
import { letterheadOf } from '#features/settings/letterhead.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { logError } from '#server/log.ts';
import { renderLetter } from '#server/mail/letter.ts';
import { MailRefused } from '#server/mail/mailer.ts';
import { retryHeldMail } from '#server/mail/outbox.ts';
import { isWellFormedSender } from '#server/mail/sender.ts';
import { mailOutbox } from '#server/schema/mail.ts';
import type { Shop } from '#server/shop.ts';
import { countAttempt } from '#server/throttle.ts';
import type { MailSetup, TestMailResult } from '../admin-contracts.ts';

export async function readMailSetup({ db, mailer }: Shop): Promise<MailSetup> {
  const held = await db
    .select({ fault: mailOutbox.heldFor, messages: count() })
    .from(mailOutbox)
    .where(isNotNull(mailOutbox.heldFor))
    .groupBy(mailOutbox.heldFor)
    .orderBy(desc(max(mailOutbox.id)));
  const from = mailer?.from ?? null;
  return {
    from,
    fault: from && !isWellFormedSender(from) ? 'address' : (held[0]?.fault ?? null),
    heldCount: held.reduce((sum, { messages }) => sum + messages, 0),
  };
}

function failureOf(error: unknown): TestMailResult {
  logError('mail.test_failed', error);
  if (!(error instanceof MailRefused)) return { outcome: 'unanswered' };
  const { senderFault = null, explanation = '' } = error.advice;
  return { outcome: 'refused', fault: senderFault, explanation };
}

/** Goes around the outbox, so that the answer is the service's own. */
export async function sendTestMail(
  { db, config, mailer }: Shop,
  { id, email }: Viewer,
): Promise<TestMailResult> {
  if (!mailer) return { outcome: 'off' };
  await countAttempt(db, ['testMailByUser', id]);
  const content = renderLetter(
    {
      to: [email],
      subject: 'Email de teste',
      blocks: ['Você pediu este teste em Configurações, e ele chegou.'],
    },
    letterheadOf(await readPublicSettings(db), config.siteUrl),
  );
  try {
    await mailer.send({ id: `test-${crypto.randomUUID()}`, ...content });
  } catch (error) {
    if (!mailer.from) throw error;
    return failureOf(error);
  }
  if (!mailer.from) return { outcome: 'filed', to: email };
  await retryHeldMail(db);
  return { outcome: 'accepted', to: email };
}
