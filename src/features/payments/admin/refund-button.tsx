import { useState, type ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { awaitingDispatch } from '#features/orders/order-status.ts';
import { answerTo } from '#lib/api.ts';
import { formatAmount, formatMoney, parseAmount } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { paymentsApi } from './payments-api.ts';

/** Remembers the refunds it opened on, so that one recorded elsewhere meanwhile is not repeated. */
function RefundFields({ order }: { order: AdminOrder }): ReactNode {
  const [refundedBeforeCents] = useState(order.refundedCents);
  const leftCents = order.receivedCents - order.refundedCents;
  const [typed, setTyped] = useState(formatAmount(leftCents));
  const cancels = awaitingDispatch.includes(order.status) && parseAmount(typed) === leftCents;

  return (
    <>
      <input type="hidden" name="before" value={refundedBeforeCents} />
      <TextField
        label="Valor devolvido (R$)"
        name="amount"
        inputMode="decimal"
        autoComplete="off"
        required
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        hint={
          cancels
            ? 'Devolver tudo também cancela o pedido e libera o estoque.'
            : `Até ${formatMoney(leftCents)}.`
        }
      />
      <PrivateNoteField label="Motivo (opcional)" />
    </>
  );
}

export function RefundButton({ order }: { order: AdminOrder }): ReactNode {
  return (
    <ActionDialog
      opener={{ label: 'Registrar reembolso', variant: 'outline' }}
      title="Registrar reembolso"
      description="A loja não movimenta o dinheiro. Devolva primeiro, pelo app da InfinitePay ou pelo seu banco, e registre aqui."
      confirmLabel="Registrar reembolso"
      success={{ title: 'Reembolso registrado' }}
      run={({ amount = '', before, note }) => {
        const json = {
          amountCents: parseAmount(amount) ?? Number.NaN,
          refundedBeforeCents: Number(before),
          note,
        };
        return answerTo(paymentsApi[':id'].refund.$post({ param: { id: order.id }, json }));
      }}
    >
      <RefundFields order={order} />
    </ActionDialog>
  );
}
