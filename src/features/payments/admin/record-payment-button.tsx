import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AmountField, chosenMethod, MethodField, typedCents } from './money-fields.tsx';
import { transactionsApi } from './payments-api.ts';

function PaymentFields({ order: { balanceCents } }: { order: AdminOrder }): ReactNode {
  const hint =
    balanceCents > 0
      ? `Faltam ${formatMoney(balanceCents)}. O que passar disso fica a devolver.`
      : 'O pedido já está pago: este valor fica a devolver ao cliente.';
  return (
    <>
      <AmountField label="Valor recebido (R$)" hint={hint} />
      <MethodField label="Como o cliente pagou" />
      <PrivateNoteField />
    </>
  );
}

/** For a part of what is owed, or for money beyond it. */
export function RecordPaymentButton({ order }: { order: AdminOrder }): ReactNode {
  return (
    <ActionDialog
      opener={{ label: 'Registrar outro valor', variant: 'ghost' }}
      title="Registrar um valor recebido"
      description="Use quando o dinheiro já estiver na sua conta ou no caixa."
      confirmLabel="Registrar"
      success={{ title: 'Pagamento registrado' }}
      run={({ amount, method, note }, { key }) =>
        answerTo(
          transactionsApi[':id'].transactions.$post({
            param: { id: order.id },
            header: { 'idempotency-key': key },
            json: {
              kind: 'payment',
              method: chosenMethod(method) ?? 'cash',
              amountCents: typedCents(amount),
              note,
            },
          }),
        )
      }
    >
      <PaymentFields order={order} />
    </ActionDialog>
  );
}
