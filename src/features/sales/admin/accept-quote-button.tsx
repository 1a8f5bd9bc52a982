import { useState, type ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { randomKey } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { paymentChoices, paymentFor, settlementFor } from '../payment-choices.ts';
import type { Acceptance } from '../quote-contracts.ts';
import type { Payment } from '../sale-draft.ts';
import { Choices } from './choices.tsx';
import { quotesApi } from './sales-api.ts';

const finishChoices = [
  { value: 'order', label: 'Retira depois' },
  { value: 'handed_over', label: 'Leva agora' },
] as const;

export function AcceptQuoteButton({ order }: { order: AdminOrder }): ReactNode {
  const [key] = useState(randomKey);
  const [finish, setFinish] = useState<Acceptance['finish']>('order');
  const [chosen, setChosen] = useState<Payment>(order.terms);
  const payment = paymentFor(finish, chosen);
  const accept = () =>
    answerTo(
      quotesApi[':id'].accept.$post({
        param: { id: order.id },
        json: { finish, ...settlementFor(payment), expectedTotalCents: order.totalCents },
        header: { 'idempotency-key': key },
      }),
    );

  return (
    <ActionDialog
      opener={{ label: 'Virar pedido', variant: 'secondary' }}
      title="Virar pedido"
      description={`Reserva os produtos, pelos ${formatMoney(order.totalCents)} do orçamento.`}
      confirmLabel="Virar pedido"
      run={accept}
      success={{ title: 'O orçamento virou pedido' }}
    >
      {order.isPickup && (
        <Choices
          legend="Retirada"
          name="finish"
          options={finishChoices}
          value={finish}
          onChange={setFinish}
        />
      )}
      <Choices
        legend="Pagamento"
        name="terms"
        options={paymentChoices(finish)}
        value={payment}
        onChange={setChosen}
      />
    </ActionDialog>
  );
}
