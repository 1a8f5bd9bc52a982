import { eq, lt, notInArray, or, sql } from 'drizzle-orm';
import { secondsFromNow } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { backupAttempt } from '#server/schema/backups.ts';
import type { Attempt, AttemptReason } from '../contracts.ts';
import { GIVEN_UP_AFTER_MINUTES } from '../schedule.ts';

export async function lastAttempt(db: Database): Promise<Attempt | null> {
  const [row] = await db.select().from(backupAttempt);
  if (!row) return null;
  return { reason: row.reason, state: row.state, startedAt: row.startedAt.toISOString() };
}

/** False while another is under way, on this host or any that shares the database. */
export async function askForBackup(db: Database, reason: AttemptReason): Promise<boolean> {
  const asked = await db
    .insert(backupAttempt)
    .values({ reason, state: 'asked' })
    .onConflictDoUpdate({
      target: backupAttempt.isOnlyRow,
      set: { reason, state: 'asked', startedAt: sql`now()` },
      setWhere: or(
        notInArray(backupAttempt.state, ['asked', 'running']),
        lt(backupAttempt.startedAt, secondsFromNow(-GIVEN_UP_AFTER_MINUTES * 60)),
      ),
    })
    .returning();
  return asked.length > 0;
}

/** Gives the reason to one caller only. */
export async function takeAskedBackup(db: Database): Promise<AttemptReason | undefined> {
  const [taken] = await db
    .update(backupAttempt)
    .set({ state: 'running' })
    .where(eq(backupAttempt.state, 'asked'))
    .returning();
  return taken?.reason;
}

export async function endAttempt(
  db: Database,
  state: 'done' | 'uncopied' | 'failed',
): Promise<void> {
  await db.update(backupAttempt).set({ state });
}
