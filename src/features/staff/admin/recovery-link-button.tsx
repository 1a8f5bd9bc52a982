import type { ReactNode } from 'react';
import type { Customer } from '#features/customers/admin-contracts.ts';
import { answerTo } from '#lib/api.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { copyText } from '#ui/admin/copy-text.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { staffApi } from './staff-api.ts';

function WaysToSend({ url, phone }: { url: string; phone: string | null }): ReactNode {
  const chatUrl = phone && whatsAppUrl(phone, `Use este link para criar sua nova senha: ${url}`);
  return (
    <div className="grid gap-3">
      <TextField label="Link" readOnly value={url} onFocus={({ target }) => target.select()} />
      <Button variant="secondary" onClick={() => copyText(url, { title: 'Link copiado!' })}>
        Copiar link
      </Button>
      {chatUrl && (
        <a
          href={chatUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'success' })}
        >
          Enviar pelo WhatsApp
        </a>
      )}
    </div>
  );
}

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
        {link && <WaysToSend url={link.url} phone={phone} />}
      </Dialog>
    </>
  );
}
