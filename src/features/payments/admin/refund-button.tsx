import { useState, type ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { hasPartsOut } from '#features/orders/goods.ts';
import { hasLeftTheShop } from '#features/orders/order-labels.ts';
import { answerTo } from '#lib/api.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { rebateOn } from '../rebate.ts';
import { AmountField, chosenMethod, MethodField, typedCents } from './money-fields.tsx';
import { paymentsApi } from './payments-api.ts';

function consequenceOf(order: AdminOrder, amountCents: number): string {
  const { status, terms, refundableCents } = order;
  const limit = `Até ${formatMoney(refundableCents)}.`;
  if (status === 'cancelled' || !(amountCents <= refundableCents)) return limit;
  const willBePaidLater = terms !== 'prepaid' && order.balanceCents > 0;
  const isAll = amountCents === refundableCents && !willBePaidLater && !hasLeftTheShop(order);
  if (isAll && hasPartsOut(order.slips, order.items)) {
    return 'Parte do pedido já saiu, e ele continua aberto: o que está na loja volta a ser devido. Para encerrá-lo, altere o pedido.';
  }
  if (isAll) {
    return 'Devolver tudo também cancela o pedido e libera o estoque.';
  }
  const rebateCents = rebateOn(order, amountCents);
  if (rebateCents === 0) return limit;
  return `${limit} ${formatMoney(rebateCents)} contam como abatimento: o cliente não fica devendo.`;
}

function RefundFields({ order }: { order: AdminOrder }): ReactNode {
  const { balanceCents, refundableCents } = order;
  const [typed, setTyped] = useState(
    formatAmount(balanceCents < 0 ? -balanceCents : refundableCents),
  );
  return (
    <>
      <AsOpened name="before" value={order.refundedCents} />
      <AmountField
        label="Valor devolvido (R$)"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        hint={consequenceOf(order, typedCents(typed))}
      />
      <MethodField label="Como você devolveu">
        <option value="">Do mesmo jeito que o pedido foi pago</option>
      </MethodField>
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
      run={({ amount, before, method, note }) => {
        const json = {
          amountCents: typedCents(amount),
          refundedBeforeCents: Number(before),
          method: chosenMethod(method),
          note,
        };
        return answerTo(paymentsApi[':id'].refund.$post({ param: { id: order.id }, json }));
      }}
    >
      <RefundFields order={order} />
    </ActionDialog>
  );
}
