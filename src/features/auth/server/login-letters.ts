import { and, eq } from 'drizzle-orm';
import { formatDateTime } from '#lib/dates.ts';
import type { Letter } from '#server/mail/letter.ts';
import { loginMailKinds, type LoginMailKind, type MailKind } from '#server/schema/mail.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import { canRecover, createRecoveryLink, RECOVERY_LINK_MINUTES } from './recovery-links.ts';

type Wording = Omit<Letter, 'to'>;
type LoginChange = Exclude<LoginMailKind, 'password_recovery'>;

const changes: Record<LoginChange, { subject: string; news: string }> = {
  password_changed: {
    subject: 'Sua senha foi alterada',
    news: 'A senha da sua conta foi alterada',
  },
  second_factor_enabled: {
    subject: 'Verificação em duas etapas ativada',
    news: 'A verificação em duas etapas da sua conta foi ativada',
  },
  second_factor_disabled: {
    subject: 'Verificação em duas etapas desativada',
    news: 'A verificação em duas etapas da sua conta foi desativada',
  },
  recovery_codes_renewed: {
    subject: 'Novos códigos de recuperação',
    news: 'Os códigos de recuperação da sua conta foram trocados',
  },
};

function changeNotice(change: LoginChange, changedAt: Date): Wording {
  const { subject, news } = changes[change];
  return {
    subject,
    blocks: [
      `${news} em ${formatDateTime(changedAt)}.`,
      'Se foi você, não é preciso fazer nada. Se não foi, outra pessoa pode ter acesso ao painel da loja: troque sua senha agora e avise o responsável pela loja.',
    ],
  };
}

/** Null once the person has long stopped waiting for it. */
async function recoveryOffer(shop: Shop, userId: string, askedAt: Date): Promise<Wording | null> {
  if (Date.now() - askedAt.getTime() > RECOVERY_LINK_MINUTES * 60_000) return null;
  return {
    subject: 'Recuperação de senha',
    blocks: [
      'Recebemos um pedido para trocar a senha da sua conta.',
      {
        button: 'Criar nova senha',
        url: await createRecoveryLink(shop, { userId, issuerId: null }),
      },
      `O link vale por ${RECOVERY_LINK_MINUTES} minutos e só pode ser usado uma vez. Se não foi você, ignore este email: sua senha continua a mesma.`,
    ],
  };
}

export function isLoginMail(kind: MailKind): kind is LoginMailKind {
  return loginMailKinds.some((known) => known === kind);
}

export async function composeLoginLetter(
  shop: Shop,
  kind: LoginMailKind,
  userId: string,
  queuedAt: Date,
): Promise<Letter | null> {
  const [user] = await shop.db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.id, userId), canRecover));
  if (!user) return null;

  const wording =
    kind === 'password_recovery'
      ? await recoveryOffer(shop, userId, queuedAt)
      : changeNotice(kind, queuedAt);
  return wording && { ...wording, to: [user.email] };
}
