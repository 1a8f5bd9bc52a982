import { and, eq, gt, inArray, isNotNull, isNull, lt, lte, or, sql, type SQL } from 'drizzle-orm';
import { builtOnce } from '../database/built-once.ts';
import { bulkInsertOf } from '../database/bulk.ts';
import { secondsFromNow } from '../database/clock.ts';
import type { Database } from '../database/database.ts';
import { mailOutbox, type MailKind, type SenderFault } from '../schema/mail.ts';

export type QueuedMail = typeof mailOutbox.$inferSelect;

/** Longer than a batch can take. If its sender dies, a message is due again after this. */
const CLAIM_SECONDS = 120;
/** Outlasts any outage of the service. */
const GIVE_UP_SECONDS = 48 * 60 * 60;
/** For mail that waits on the owner, who may be away, or on next month's quota. */
const GIVE_UP_HELD_SECONDS = 30 * 24 * 60 * 60;

/** `queueMail`, for `writeTogether`. */
export function mailWrites(aboutId: string, kinds: readonly MailKind[], detailId?: string): SQL[] {
  const messages = kinds.map((kind) => ({ kind, aboutId, detailId }));
  return messages.length > 0 ? [bulkInsertOf(mailOutbox, messages)] : [];
}

/** Give it the transaction that causes the messages: they then exist only if it commits. */
export async function queueMail(
  db: Database,
  aboutId: string,
  kinds: readonly MailKind[],
  detailId?: string,
): Promise<void> {
  for (const write of mailWrites(aboutId, kinds, detailId)) await db.execute(write);
}

const claim = builtOnce((db) => {
  const due = db
    .select({ id: mailOutbox.id })
    .from(mailOutbox)
    .where(lte(mailOutbox.dueAt, sql`now()`))
    .orderBy(mailOutbox.id)
    .limit(sql.placeholder('most'))
    .for('update', { skipLocked: true });
  // As an array the subquery runs once; under `in`, the planner may rerun it and pass the limit.
  const isDue = sql`${mailOutbox.id} = any(array${due})`;
  return db
    .update(mailOutbox)
    .set({ dueAt: secondsFromNow(CLAIM_SECONDS), attempts: sql`${mailOutbox.attempts} + 1` })
    .where(isDue)
    .returning();
});

/** Takes the oldest messages that are due. No other process gets them while the claim lasts. */
export async function claimMail(db: Database, most: number): Promise<QueuedMail[]> {
  const claimed = await claim(db).execute({ most });
  return claimed.toSorted((first, second) => first.id - second.id);
}

export async function postponeMail(
  db: Database,
  claimed: readonly QueuedMail[],
  seconds: number,
): Promise<void> {
  const ids = claimed.map(({ id }) => id);
  await db
    .update(mailOutbox)
    .set({ dueAt: secondsFromNow(seconds) })
    .where(inArray(mailOutbox.id, ids));
}

/** Nothing that is waiting leaves for this long. */
export async function pauseMail(db: Database, seconds: number): Promise<void> {
  const until = secondsFromNow(seconds);
  await db.update(mailOutbox).set({ dueAt: until }).where(lt(mailOutbox.dueAt, until));
}

export async function holdMail(
  db: Database,
  { id }: QueuedMail,
  heldFor: SenderFault,
): Promise<void> {
  await db.update(mailOutbox).set({ heldFor }).where(eq(mailOutbox.id, id));
}

/** Makes held mail due at once, except what another process may be sending at this moment. */
export async function retryHeldMail(db: Database): Promise<void> {
  await db
    .update(mailOutbox)
    .set({ dueAt: sql`now()` })
    .where(and(isNotNull(mailOutbox.heldFor), gt(mailOutbox.dueAt, secondsFromNow(CLAIM_SECONDS))));
}

const deleteById = builtOnce((db) =>
  db.delete(mailOutbox).where(eq(mailOutbox.id, sql.placeholder('id'))),
);

export async function forgetMail(db: Database, { id }: QueuedMail): Promise<void> {
  await deleteById(db).execute({ id });
}

export async function forgetMailAbout(db: Database, ids: string[]): Promise<void> {
  await db.delete(mailOutbox).where(inArray(mailOutbox.aboutId, ids));
}

export async function giveUpOldMail(db: Database): Promise<void> {
  const isOlderThan = (seconds: number) => lt(mailOutbox.createdAt, secondsFromNow(-seconds));
  await db
    .delete(mailOutbox)
    .where(
      or(
        and(isNull(mailOutbox.heldFor), isOlderThan(GIVE_UP_SECONDS)),
        isOlderThan(GIVE_UP_HELD_SECONDS),
      ),
    );
}
