import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import type { Role } from '#lib/permissions.ts';
import { shareOnWhatsAppUrl } from '#lib/whatsapp.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { WaysToSend } from '#ui/admin/ways-to-send.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { INVITATION_DAYS } from '../contracts.ts';
import { RoleChoice } from './role-choice.tsx';
import { teamApi } from './staff-api.ts';

export function InviteButton(): ReactNode {
  const [made, setMade] = useState<{ name: string; url: string } | null>(null);

  async function invite({ name = '', role }: { name?: string; role?: string }) {
    const { url } = await answerTo(
      teamApi.invitations.$post({ json: { name, role: role as Role } }),
    );
    setMade({ name, url });
  }

  return (
    <>
      <ActionDialog
        opener={{ label: 'Convidar' }}
        title="Convidar para a equipe"
        description="Você recebe um link para enviar. A pessoa abre o link e cria a própria senha."
        confirmLabel="Criar link"
        run={invite}
      >
        <TextField label="Nome" name="name" required maxLength={80} autoComplete="off" />
        <RoleChoice options={['counter', 'owner']} initial="counter" />
      </ActionDialog>
      <Dialog
        open={made !== null}
        onClose={() => setMade(null)}
        title={`Convite de ${made?.name ?? ''}`}
        description={`Vale uma vez, por ${INVITATION_DAYS} dias, e só aparece agora. Quem tiver o link entra no painel: envie só para essa pessoa.`}
      >
        {made && (
          <WaysToSend
            url={made.url}
            chatUrl={shareOnWhatsAppUrl(`Use este link para entrar na equipe da loja: ${made.url}`)}
          />
        )}
      </Dialog>
    </>
  );
}
