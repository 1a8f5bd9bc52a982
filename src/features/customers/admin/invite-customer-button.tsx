import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { WaysToSend } from '#ui/admin/ways-to-send.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import type { Customer } from '../admin-contracts.ts';
import { customersApi } from './customers-api.ts';

const GREETING = 'Abra este link para ver seus pedidos e comprar pelo site com o seu cadastro:';

export function InviteCustomerButton({ customer }: { customer: Customer }): ReactNode {
  const { id, phone } = customer;
  const invite = useAction({
    run: () => answerTo(customersApi[':id'].invitation.$post({ param: { id } })),
  });
  const { url, days } = invite.data ?? {};

  return (
    <>
      <Button variant="outline" busy={invite.isPending} onClick={() => invite.mutate()}>
        Convidar para o site
      </Button>
      <Dialog
        open={url !== undefined}
        onClose={invite.reset}
        title="Convite para o site"
        description={`Vale uma vez, por ${days} dias, e cancela o convite anterior. Quem tiver o link fica com os pedidos, o desconto e o fiado deste cadastro: envie só para o cliente.`}
      >
        {url && (
          <WaysToSend url={url} chatUrl={phone && whatsAppUrl(phone, `${GREETING} ${url}`)} />
        )}
      </Dialog>
    </>
  );
}
