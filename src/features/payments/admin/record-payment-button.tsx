import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { randomKey } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { AmountField, chosenMethod, MethodField, typedCents } from './money-fields.tsx';
import { transactionsApi } from './payments-api.ts';

/** Mounted with the dialog, so that each opening gets a key of its own. */
function PaymentFields({ order: { balanceCents } }: { order: AdminOrder }): ReactNode {
  const hint =
    balanceCents > 0
      ? `Faltam ${formatMoney(balanceCents)}. O que passar disso fica a devolver.`
      : 'O pedido já está pago: este valor fica a devolver ao cliente.';
  return (
    <>
      <AsOpened name="key" value={randomKey()} />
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
      run={({ key = '', amount, method, note }) =>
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
