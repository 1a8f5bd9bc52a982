import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { counted } from '#lib/counted.ts';
import { secondsFromNow } from './database/clock.ts';
import { onlyRow, type Database } from './database/database.ts';
import { ShopError } from './errors.ts';
import { fingerprintOf } from './fingerprint.ts';
import { throttles } from './schema/throttles.ts';

/** Limits by network are loose, because a mobile carrier puts many phones behind one address. */
const limits = {
  loginByEmailAndNetwork: { attempts: 10, minutes: 15 },
  loginByNetwork: { attempts: 100, minutes: 15 },
  signUpByNetwork: { attempts: 30, minutes: 60 },
  recoveryByNetwork: { attempts: 20, minutes: 60 },
  estimateByNetwork: { attempts: 60, minutes: 60 },
  guestOrderByNetwork: { attempts: 30, minutes: 60 },
  couponByNetwork: { attempts: 30, minutes: 15 },
  zipCodeByNetwork: { attempts: 100, minutes: 60 },
  listByNetwork: { attempts: 300, minutes: 15 },
  longListByNetwork: { attempts: 15, minutes: 15 },
  recoveryByEmailAndNetwork: { attempts: 5, minutes: 60 },
  /** Shorter than a link lives, so whoever is refused by it has a good link in their inbox. */
  recoveryByEmail: { attempts: 10, minutes: 30 },
  passwordChangeByUser: { attempts: 10, minutes: 15 },
  testMailByUser: { attempts: 10, minutes: 60 },
  codeByUser: { attempts: 5, minutes: 15 },
  codeByUserDaily: { attempts: 20, minutes: 24 * 60 },
};

/** A limit, and whom it counts. */
export type Counter = readonly [limit: keyof typeof limits, ...who: string[]];

/**
 * Counts an attempt before it is made, so that simultaneous ones cannot all slip under the limit.
 * Never inside a transaction, whose rollback would take the count back.
 */
export async function countAttempt(db: Database, counter: Counter): Promise<void> {
  const limit = limits[counter[0]];
  const endsAt = secondsFromNow(limit.minutes * 60);
  const isOver = sql`${throttles.endsAt} <= now()`;
  const { attempts, minutesLeft } = onlyRow(
    await db
      .insert(throttles)
      .values({ key: fingerprintOf(counter), attempts: 1, endsAt })
      .onConflictDoUpdate({
        target: throttles.key,
        set: {
          attempts: sql`case when ${isOver} then 1 else ${throttles.attempts} + 1 end`,
          endsAt: sql`case when ${isOver} then ${endsAt} else ${throttles.endsAt} end`,
        },
      })
      .returning({
        attempts: throttles.attempts,
        minutesLeft: sql<number>`ceil(extract(epoch from ${throttles.endsAt} - now()) / 60)::int`,
      }),
  );
  if (attempts <= limit.attempts) return;

  const minutes = Math.min(minutesLeft, limit.minutes);
  const wait = minutes > 60 ? counted(Math.ceil(minutes / 60), 'hora') : counted(minutes, 'minuto');
  throw new ShopError('TOO_MANY_ATTEMPTS', {
    message: `Muitas tentativas. Tente novamente em ${wait}.`,
  });
}

/** Takes back one attempt that turned out to be honest. */
export async function pardonAttempt(db: Database, counter: Counter): Promise<void> {
  await db
    .update(throttles)
    .set({ attempts: sql`${throttles.attempts} - 1` })
    .where(and(eq(throttles.key, fingerprintOf(counter)), gt(throttles.attempts, 0)));
}

export async function clearAttempts(db: Database, counter: Counter): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, fingerprintOf(counter)));
}

export async function forgetOldAttempts(db: Database): Promise<void> {
  await db.delete(throttles).where(lt(throttles.endsAt, sql`now()`));
}
