import { eq } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import type { Credentials } from '#features/auth/contracts.ts';
import { hashPassword } from '#features/auth/server/passwords.ts';
import { voidRecoveryLinks } from '#features/auth/server/recovery-links.ts';
import { forgiveGuesses } from '#features/auth/server/second-factor/guesses.ts';
import { removeSecondFactor } from '#features/auth/server/second-factor/status.ts';
import { endSessionsOf } from '#features/auth/server/sessions.ts';
import { roleLabels } from '#lib/permissions.ts';
import { COMMAND_LINE } from '#server/actor.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { customers } from '#server/schema/customers.ts';
import { users } from '#server/schema/users.ts';
import { setRole } from './roles.ts';

/**
 * Creates the admin, or takes over the account with that e-mail. E-mails are not verified, so its
 * password and sessions go: whoever signed up with the owner's address must not inherit the shop.
 * So does its second factor, since this is also the way back in for an owner without the phone.
 */
export async function appointAdmin(
  db: Database,
  { email, password }: Credentials,
): Promise<{ isNewAccount: boolean; hadSecondFactor: boolean }> {
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    await takeLock(tx, 'admins');
    const isNewAccount = (await tx.$count(users, eq(users.email, email))) === 0;
    const { id } = onlyRow(
      await tx
        .insert(users)
        .values({ email, passwordHash })
        .onConflictDoUpdate({ target: users.email, set: { passwordHash } })
        .returning({ id: users.id }),
    );
    await voidRecoveryLinks(tx, id);
    await endSessionsOf(tx, id);
    if (isNewAccount)
      await tx.insert(customers).values({ id, userId: id, fullName: 'Administrador' });
    const customer = onlyRow(await tx.select().from(customers).where(eq(customers.userId, id)));
    const promotion = await setRole(tx, id, 'owner');
    const hadSecondFactor = await removeSecondFactor(tx, id);
    await forgiveGuesses(tx, id);
    if (!isNewAccount) await queueMail(tx, id, ['password_changed']);
    if (hadSecondFactor) await queueMail(tx, id, ['second_factor_disabled']);

    const label = 'Verificação em duas etapas';
    const details = [
      ...(isNewAccount ? listed({ Acesso: roleLabels.owner }) : promotion),
      ...differences({ [label]: hadSecondFactor }, { [label]: false }),
    ];
    await recordChange(tx, {
      actor: COMMAND_LINE,
      action: 'access.admin_appointed',
      subject: { id: customer.id },
      details,
    });
    return { isNewAccount, hadSecondFactor };
  });
}
