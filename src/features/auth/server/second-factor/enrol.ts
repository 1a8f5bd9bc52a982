import { recordChange } from '#features/audit/server/record.ts';
import { person } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { qrCodeOf } from '#server/qr-code.ts';
import { secondFactors } from '#server/schema/second-factors.ts';
import type { Shop } from '#server/shop.ts';
import type { Enrolment, Viewer } from '../../contracts.ts';
import { provePassword } from '../change-password.ts';
import { endSessionsOf, holdPassword, lockUser, type Session } from '../sessions.ts';
import { countingGuess } from './guesses.ts';
import { issueRecoveryCodes } from './recovery-codes.ts';
import { spendCode } from './spend-code.ts';
import { hasSecondFactor, removeSecondFactor } from './status.ts';
import { enrolmentUri, newSecret } from './totp.ts';

/** Login asks for nothing until a first code shows that the app has the key. */
export async function beginEnrolment(
  { db, config }: Shop,
  viewer: Viewer,
  currentPassword: string,
): Promise<Enrolment> {
  const user = await provePassword(db, viewer.id, currentPassword);
  const secret = newSecret();
  await db.transaction(async (tx) => {
    if (!(await holdPassword(tx, user))) throw new ShopError('WRONG_PASSWORD');
    if (await hasSecondFactor(tx, user.id)) throw new ShopError('SECOND_FACTOR_ON');
    await removeSecondFactor(tx, user.id);
    await tx.insert(secondFactors).values({ userId: user.id, secret });
  });

  const issuer = new URL(config.siteUrl).hostname;
  const uri = enrolmentUri({ secret, issuer, label: viewer.email });
  return { secret, uri, qrCode: qrCodeOf(uri) };
}

/** Returns the recovery codes. Sessions that were opened with the password alone end. */
export function confirmEnrolment(db: Database, session: Session, code: string): Promise<string[]> {
  const userId = session.viewer.id;
  return countingGuess(db, userId, () =>
    db.transaction(async (tx) => {
      // A login holds the same lock, so it either is ended here or finds the factor on.
      await lockUser(tx, userId);
      if (await hasSecondFactor(tx, userId)) throw new ShopError('SECOND_FACTOR_ON');
      await spendCode(tx, userId, code);
      await endSessionsOf(tx, userId, session.id);
      await recordChange(tx, { actor: person(userId), action: 'second_factor.enabled' });
      await queueMail(tx, userId, ['second_factor_enabled']);
      return issueRecoveryCodes(tx, userId);
    }),
  );
}
