import type { ReactNode } from 'react';
import type { AdminOrder, ProviderPayment } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { isPaid } from '#features/orders/order-status.ts';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import type { FlagResolution, PaymentFlag } from '#lib/order-states.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Alert } from '#ui/alert.tsx';
import { paymentsApi } from './payments-api.ts';

const flags: Record<PaymentFlag, { title: string; advice: string }> = {
  wrong_amount: {
    title: 'com valor diferente do pedido',
    advice: 'Aceite se foi o combinado com o cliente. Se não, devolva o dinheiro.',
  },
  duplicate: {
    title: 'em um pedido que já tinha sido pago',
    advice:
      'Se o cliente pagou duas vezes, devolva. Se é o mesmo pagamento que você confirmou à mão, aceite.',
  },
  late: {
    title: 'depois do cancelamento',
    advice: 'Aceite para reabrir e entregar o pedido, ou devolva o dinheiro.',
  },
  foreign_reference: {
    title: 'sem o número deste pedido',
    advice: 'Confira no app da InfinitePay se foi este cliente que pagou, antes de aceitar.',
  },
};

function ofAccepting({ status, paymentStatus }: AdminOrder): string {
  if (status === 'cancelled') return 'O pedido é reaberto para entrega, se ainda houver estoque.';
  return isPaid(paymentStatus)
    ? 'A loja fica com este valor.'
    : 'O pedido passa a valer como pago.';
}

function FlaggedPayment({
  order,
  payment,
  flag,
}: {
  order: AdminOrder;
  payment: ProviderPayment;
  flag: PaymentFlag;
}): ReactNode {
  const amount = formatMoney(payment.amountCents);
  const resolveAs = (resolution: FlagResolution) => (fields: { note?: string }) =>
    answerTo(
      paymentsApi[':id'].resolve.$post({
        param: { id: order.id },
        json: { paymentId: payment.id, resolution, ...fields },
      }),
    );

  return (
    <Alert variant="warning" title={`Pagamento de ${amount} ${flags[flag].title}`}>
      <p>{flags[flag].advice}</p>
      <div className="mt-3 flex flex-wrap gap-2 text-base">
        <ActionDialog
          opener={{ label: 'Aceitar pagamento', variant: 'secondary', size: 'sm' }}
          title={`Aceitar ${amount}?`}
          description={ofAccepting(order)}
          confirmLabel="Aceitar pagamento"
          success={{ title: 'Pagamento aceito' }}
          run={resolveAs('accepted')}
        >
          <PrivateNoteField />
        </ActionDialog>
        <ActionDialog
          opener={{ label: 'Registrar devolução', variant: 'outline', size: 'sm' }}
          title={`Registrar a devolução de ${amount}?`}
          description="A loja não movimenta o dinheiro. Devolva primeiro, pelo app da InfinitePay, e registre aqui."
          confirmLabel="Registrar devolução"
          success={{ title: 'Devolução registrada' }}
          run={resolveAs('refunded')}
        >
          <PrivateNoteField />
        </ActionDialog>
      </div>
    </Alert>
  );
}

/** The money on this order that waits for the owner. */
export function PaymentAlerts({ order }: { order: AdminOrder }): ReactNode {
  const flagged = order.payments.filter(({ flag, resolution }) => flag && !resolution);
  if (flagged.length > 0) {
    return flagged.map(
      (payment) =>
        payment.flag && (
          <FlaggedPayment key={payment.id} order={order} payment={payment} flag={payment.flag} />
        ),
    );
  }
  if (!order.isRefundDue) return null;
  return (
    <Alert variant="warning" title="Este pedido foi pago e cancelado">
      Devolva {formatMoney(order.receivedCents - order.refundedCents)} ao cliente e registre o
      reembolso.
    </Alert>
  );
}
