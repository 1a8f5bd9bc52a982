import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { saveFile } from '#ui/admin/save-file.ts';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/field.tsx';
import type { Customer } from '#features/customers/admin-contracts.ts';
import { nameOf } from '#features/customers/admin/customer-name.ts';
import { privacyApi } from './privacy-api.ts';

export function PrivacyCard({ customer }: { customer: Customer }): ReactNode {
  const param = { id: customer.id };
  const download = useAction({
    async run() {
      const data = await answerTo(privacyApi[':id'].export.$get({ param }));
      const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
      saveFile(`dados-cliente-${customer.id.slice(0, 8)}.json`, file);
    },
  });

  return (
    <Card
      title="Privacidade (LGPD)"
      description="Para quando o cliente pedir uma cópia ou a exclusão dos seus dados."
    >
      <div className="grid gap-2">
        <Button variant="outline" busy={download.isPending} onClick={() => download.mutate()}>
          Exportar dados
        </Button>
        <ActionDialog
          opener={{ label: 'Anonimizar cliente', variant: 'outline', className: 'text-danger!' }}
          title={`Anonimizar ${nameOf(customer)}?`}
          description="Nome, email, telefone, documento, endereços e anotações são apagados, e a conta é encerrada. Os pedidos ficam, só com itens, valores e cidade."
          confirmLabel="Anonimizar"
          destructive
          success={{ title: 'Cliente anonimizado' }}
          run={() => answerTo(privacyApi[':id'].anonymise.$post({ param }))}
        >
          <Checkbox label="Entendo que não é possível desfazer" required />
        </ActionDialog>
      </div>
    </Card>
  );
}
