import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AmountField, ReasonField, typedCents } from './money-fields.tsx';
import { paymentsApi } from './payments-api.ts';

export function KeepMoneyButton({ order }: { order: AdminOrder }): ReactNode {
  return (
    <ActionDialog
      opener={{ label: 'Reter valor', variant: 'ghost' }}
      title="Reter um valor do pedido cancelado"
      description="Use quando a loja fica com parte do que foi pago, como o frete de uma viagem já feita. O cliente vê o valor na página do pedido."
      confirmLabel="Reter"
      success={{ title: 'Valor retido' }}
      run={({ amount, reason = '' }) =>
        answerTo(
          paymentsApi[':id'].keep.$post({
            param: { id: order.id },
            json: { amountCents: typedCents(amount), reason },
          }),
        )
      }
    >
      <AmountField label="Valor retido (R$)" hint={`Até ${formatMoney(order.refundableCents)}.`} />
      <ReasonField />
    </ActionDialog>
  );
}
