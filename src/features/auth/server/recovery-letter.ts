import { and, eq } from 'drizzle-orm';
import type { Letter } from '#server/mail/letter.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import { canRecover, createRecoveryLink, RECOVERY_LINK_MINUTES } from './recovery-links.ts';

/** Null once the person has long stopped waiting for it. */
export async function recoveryLetter(
  shop: Shop,
  userId: string,
  askedAt: Date,
): Promise<Letter | null> {
  if (Date.now() - askedAt.getTime() > RECOVERY_LINK_MINUTES * 60_000) return null;
  const [user] = await shop.db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.id, userId), canRecover));
  if (!user) return null;

  return {
    to: [user.email],
    subject: 'Recuperação de senha',
    blocks: [
      'Recebemos um pedido para trocar a senha da sua conta.',
      { button: 'Criar nova senha', url: await createRecoveryLink(shop, userId) },
      `O link vale por ${RECOVERY_LINK_MINUTES} minutos e só pode ser usado uma vez. Se não foi você, ignore este email: sua senha continua a mesma.`,
    ],
  };
}
