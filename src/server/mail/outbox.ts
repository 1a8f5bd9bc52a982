import { eq, inArray, lt, lte, sql } from 'drizzle-orm';
import { builtOnce } from '../database/built-once.ts';
import { secondsFromNow } from '../database/clock.ts';
import type { Database } from '../database/database.ts';
import { mailOutbox, type MailKind } from '../schema/mail.ts';

export type QueuedMail = typeof mailOutbox.$inferSelect;

/** Longer than a batch can take. If its sender dies, a message is due again after this. */
const CLAIM_SECONDS = 120;
/** Outlasts a day's sending quota, and a key that is fixed the next morning. */
const GIVE_UP_SECONDS = 48 * 60 * 60;

/** Give it the transaction that causes the messages: they then exist only if it commits. */
export async function queueMail(
  db: Database,
  aboutId: string,
  kinds: readonly MailKind[],
  detailId?: string,
): Promise<void> {
  if (kinds.length === 0) return;
  await db.insert(mailOutbox).values(kinds.map((kind) => ({ kind, aboutId, detailId })));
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

export async function forgetMail(db: Database, { id }: QueuedMail): Promise<void> {
  await db.delete(mailOutbox).where(eq(mailOutbox.id, id));
}

export async function forgetMailAbout(db: Database, ids: string[]): Promise<void> {
  await db.delete(mailOutbox).where(inArray(mailOutbox.aboutId, ids));
}

export async function giveUpOldMail(db: Database): Promise<void> {
  await db.delete(mailOutbox).where(lt(mailOutbox.createdAt, secondsFromNow(-GIVE_UP_SECONDS)));
}
