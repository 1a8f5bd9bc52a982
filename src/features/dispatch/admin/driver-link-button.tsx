import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { shareOnWhatsAppUrl } from '#lib/whatsapp.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { WaysToSend } from '#ui/admin/ways-to-send.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import type { BoardLoad } from '../admin-contracts.ts';
import { loadApi } from './dispatch-api.ts';

export function DriverLinkButton({ load: { id, name, link } }: { load: BoardLoad }): ReactNode {
  const [open, setOpen] = useState(false);
  const param = { id };
  const issue = useAction({ run: () => answerTo(loadApi.link.$post({ param })) });
  const revoke = useAction({
    run: () => answerTo(loadApi.link.$delete({ param })),
    success: { title: 'Link cancelado' },
  });
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        Link do motorista
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title="Link do motorista"
        description={
          link
            ? `Quem tem o link vê esta carga e registra as entregas, sem senha. Vale até ${formatDateTime(link.expiresAt)}, ou até a carga ser fechada.`
            : 'Esta carga está sem link. O que ficou guardado no celular do motorista é enviado quando ele abrir um novo.'
        }
      >
        <div className="grid gap-3">
          {link ? (
            <>
              <WaysToSend url={link.url} chatUrl={shareOnWhatsAppUrl(`${name}: ${link.url}`)} />
              <Button variant="ghost" busy={revoke.isPending} onClick={() => revoke.mutate()}>
                Cancelar este link
              </Button>
            </>
          ) : (
            <Button busy={issue.isPending} onClick={() => issue.mutate()}>
              Gerar um novo link
            </Button>
          )}
        </div>
      </Dialog>
    </>
  );
}
