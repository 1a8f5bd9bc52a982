import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database.ts';
import { logError } from '../log.ts';
import { MailRefused, type Mail, type Mailer } from './mailer.ts';
import {
  claimMail,
  forgetMail,
  holdMail,
  pauseMail,
  postponeMail,
  type QueuedMail,
} from './outbox.ts';

/** Null: there is no longer anything to say, or anyone to say it to. */
type Compose = (queued: QueuedMail) => Promise<Omit<Mail, 'id'> | null>;

interface PostOffice {
  db: Database;
  mailer: Mailer;
  compose: Compose;
}

const BATCH = 5;
/** The wait after the first failure, the second, and so on; then `LAST_BACK_OFF_SECONDS`. */
const BACK_OFF_SECONDS = [2, 60, 5 * 60, 30 * 60];
const LAST_BACK_OFF_SECONDS = 2 * 60 * 60;
/** A function may not linger. What would take longer is left to the next change or sweep. */
const PATIENCE_MS = 10_000;

/** Resend refuses a key that comes back with other content, so the content is part of it. */
function idOf({ id, kind }: QueuedMail, content: object): string {
  const digest = createHash('sha256').update(JSON.stringify(content)).digest('hex');
  return `${String(id).padStart(8, '0')}-${kind}-${digest.slice(0, 12)}`;
}

/** Returns the seconds until the first message that failed is due again, or null if none did. */
async function sendBatch(office: PostOffice, batch: QueuedMail[]): Promise<number | null> {
  const { db, mailer, compose } = office;
  const waits: number[] = [];
  for (const [index, queued] of batch.entries()) {
    try {
      const content = await compose(queued);
      if (content) await mailer.send({ id: idOf(queued, content), ...content });
      await forgetMail(db, queued);
    } catch (error) {
      const { kind, aboutId, attempts } = queued;
      const { isFinal, senderFault, retryAfterSeconds } =
        error instanceof MailRefused ? error.advice : {};
      logError(isFinal ? 'mail.refused' : 'mail.postponed', error, { kind, aboutId, attempts });
      if (senderFault) await holdMail(db, queued, senderFault);
      if (retryAfterSeconds) {
        await postponeMail(db, batch.slice(index), retryAfterSeconds);
        await pauseMail(db, retryAfterSeconds);
        return retryAfterSeconds;
      }
      if (isFinal) {
        await forgetMail(db, queued);
      } else {
        const seconds = BACK_OFF_SECONDS[attempts - 1] ?? LAST_BACK_OFF_SECONDS;
        await postponeMail(db, [queued], seconds);
        waits.push(seconds);
      }
    }
  }
  return waits.length > 0 ? Math.min(...waits) : null;
}

/** Sends what is due. Any number of processes may do so at once. */
export async function drainOutbox(office: PostOffice): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const batch = await claimMail(office.db, BATCH);
    const waitSeconds = await sendBatch(office, batch);
    if (waitSeconds !== null && Date.now() + waitSeconds * 1000 < deadline) {
      // A timer may fire a moment early, when the message is not yet due.
      await sleep(waitSeconds * 1000 + 50);
    } else if (batch.length < BATCH) {
      return;
    }
  }
}
