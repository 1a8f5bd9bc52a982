import type { ReactNode } from 'react';
import type { Customer } from '#features/customers/admin-contracts.ts';
import { answerTo } from '#lib/api.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { WaysToSend } from '#ui/admin/ways-to-send.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { staffApi } from './staff-api.ts';

export function RecoveryLinkButton({ customer: { id, phone } }: { customer: Customer }): ReactNode {
  const issue = useAction({
    run: () => answerTo(staffApi[':id']['recovery-link'].$post({ param: { id } })),
  });
  const link = issue.data;

  return (
    <>
      <Button variant="outline" busy={issue.isPending} onClick={() => issue.mutate()}>
        Gerar link de nova senha
      </Button>
      <Dialog
        open={link !== undefined}
        onClose={issue.reset}
        title="Link de nova senha"
        description={
          link &&
          `Vale uma vez, por ${link.minutes} minutos. Quem tiver o link entra nesta conta: envie só para o cliente.`
        }
      >
        {link && (
          <WaysToSend
            url={link.url}
            chatUrl={
              phone && whatsAppUrl(phone, `Use este link para criar sua nova senha: ${link.url}`)
            }
          />
        )}
      </Dialog>
    </>
  );
}
