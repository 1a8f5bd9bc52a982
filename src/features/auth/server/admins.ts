import { eq } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { COMMAND_LINE } from '#server/actor.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { userRoles, users } from '#server/schema/users.ts';
import type { Credentials } from '../contracts.ts';
import { grantAdmin } from './admin-role.ts';
import { hashPassword } from './passwords.ts';
import { voidRecoveryLinks } from './recovery-links.ts';
import { forgiveGuesses } from './second-factor/guesses.ts';
import { removeSecondFactor } from './second-factor/status.ts';
import { endSessionsOf } from './sessions.ts';

/** The oldest account first. */
export async function adminEmails(db: Database): Promise<string[]> {
  const admins = await db
    .select({ email: users.email })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .where(eq(userRoles.role, 'owner'))
    .orderBy(users.createdAt);
  return admins.map(({ email }) => email);
}

export async function firstAdminEmail(db: Database): Promise<string | null> {
  return (await adminEmails(db))[0] ?? null;
}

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
      await tx
        .insert(customers)
        .values({ id, userId: id, fullName: 'Administrador' })
        .onConflictDoNothing();
    const customer = onlyRow(await tx.select().from(customers).where(eq(customers.userId, id)));
    const promotion = await grantAdmin(tx, id);
    const hadSecondFactor = await removeSecondFactor(tx, id);
    await forgiveGuesses(tx, id);

    const label = 'Verificação em duas etapas';
    const details = [
      ...(isNewAccount ? listed({ Acesso: 'Administrador' }) : promotion),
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
