import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { paymentMethodLabel } from '#features/orders/order-labels.ts';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Select } from '#ui/field.tsx';
import { manualMethods, manualPaymentSchema } from '../admin-contracts.ts';
import { paymentsApi } from './payments-api.ts';

export function ConfirmPaymentButton({ order }: { order: AdminOrder }): ReactNode {
  const reopen = order.status === 'cancelled';
  const label = reopen ? 'Reabrir como pago' : 'Confirmar pagamento';
  const outcome = reopen
    ? 'O pedido é reaberto, se ainda houver estoque.'
    : 'O pedido passa para Confirmado.';
  return (
    <ActionDialog
      key={order.status}
      opener={{ label, variant: reopen ? 'outline' : 'secondary' }}
      title={`${label}?`}
      description={`Use quando os ${formatMoney(order.totalCents)} já estiverem na sua conta ou no caixa. ${outcome}`}
      confirmLabel={label}
      success={{ title: 'Pagamento confirmado' }}
      run={(fields) =>
        answerTo(
          paymentsApi[':id'].confirm.$post({
            param: { id: order.id },
            json: manualPaymentSchema.parse({ ...fields, reopen }),
          }),
        )
      }
    >
      <Select label="Como o cliente pagou" name="method">
        {manualMethods.map((method) => (
          <option key={method} value={method}>
            {paymentMethodLabel(method)}
          </option>
        ))}
      </Select>
      <PrivateNoteField />
    </ActionDialog>
  );
}
