import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { chosenMethod, MethodField } from './money-fields.tsx';
import { paymentsApi } from './payments-api.ts';

function outcomeFor({ status }: AdminOrder): string {
  if (status === 'cancelled') return 'O pedido é reaberto, se ainda houver estoque.';
  return status === 'pending' ? 'O pedido passa para Confirmado.' : 'O pedido fica quitado.';
}

/** For all that is left to pay. A cancelled order whose money never went back just reopens. */
export function ConfirmPaymentButton({ order }: { order: AdminOrder }): ReactNode {
  const { shortfallCents } = order;
  const reopen = order.status === 'cancelled';
  const label = reopen ? 'Reabrir como pago' : 'Confirmar pagamento';
  const money =
    shortfallCents > 0
      ? `Use quando os ${formatMoney(shortfallCents)} já estiverem na sua conta ou no caixa.`
      : 'O que o cliente pagou volta a valer para este pedido.';
  return (
    <ActionDialog
      key={order.status}
      opener={{ label, variant: reopen ? 'outline' : 'secondary' }}
      title={`${label}?`}
      description={`${money} ${outcomeFor(order)}`}
      confirmLabel={label}
      success={{ title: shortfallCents > 0 ? 'Pagamento confirmado' : 'Pedido reaberto' }}
      run={({ method, amountCents, note }) =>
        answerTo(
          paymentsApi[':id'].confirm.$post({
            param: { id: order.id },
            json: {
              method: chosenMethod(method) ?? 'cash',
              amountCents: Number(amountCents),
              reopen,
              note,
            },
          }),
        )
      }
    >
      <AsOpened name="amountCents" value={shortfallCents} />
      {shortfallCents > 0 && <MethodField label="Como o cliente pagou" />}
      <PrivateNoteField />
    </ActionDialog>
  );
}
