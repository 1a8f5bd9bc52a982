import { eq } from 'drizzle-orm';
import type { Detail } from '#features/audit/details.ts';
import { formatDateTime } from '#lib/dates.ts';
import type { Letter } from '#server/mail/letter.ts';
import type { QueuedMail } from '#server/mail/outbox.ts';
import { auditEntries } from '#server/schema/audit.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';

/** Written from the audit log, so that a change which was undone at once is still told as it was. */
export async function composePayeeLetter(
  { db, config }: Shop,
  { aboutId, detailId }: QueuedMail,
): Promise<Letter | null> {
  if (!detailId) return null;
  const [reader] = await db.select({ email: users.email }).from(users).where(eq(users.id, aboutId));
  const [change] = await db
    .select({ author: users.email, details: auditEntries.details, at: auditEntries.createdAt })
    .from(auditEntries)
    .leftJoin(users, eq(users.id, auditEntries.actorId))
    .where(eq(auditEntries.subjectId, detailId));
  if (!reader || !change) return null;

  return {
    to: [reader.email],
    subject: 'Os dados de recebimento da loja mudaram',
    blocks: [
      `${change.author ?? 'Um administrador'} fez esta alteração em ${formatDateTime(change.at)}.`,
      ...(change.details as Detail[]).map(({ label, before, after }) => ({
        heading: label,
        lines: [`Antes: ${before ?? 'nenhuma'}`, `Agora: ${after ?? 'nenhuma'}`],
      })),
      'Se você não reconhece a alteração, o dinheiro das vendas pode estar indo para outra pessoa. Troque sua senha, corrija os dados e confira quem tem acesso à loja, em Equipe.',
      { button: 'Conferir no painel', url: `${config.siteUrl}/admin/settings?tab=pix` },
    ],
  };
}
