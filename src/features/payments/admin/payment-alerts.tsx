import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { PrivateNoteField } from '#features/orders/admin/note-field.tsx';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import type { PaymentFlag } from '#server/schema/ledger.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { Alert } from '#ui/alert.tsx';
import type { Resolution } from '../admin-contracts.ts';
import { paymentsApi } from './payments-api.ts';

const flags: Record<PaymentFlag, { title: string; advice: string }> = {
  wrong_amount: {
    title: 'com valor diferente do pedido',
    advice: 'Aceite se foi o combinado com o cliente. Se não, devolva o dinheiro.',
  },
  duplicate: {
    title: 'em um pedido que já tinha sido pago',
    advice:
      'Se o cliente pagou duas vezes, devolva. Se é o mesmo pagamento que você confirmou à mão, aceite e desfaça o seu lançamento no extrato.',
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

type Flagged = AdminOrder['paymentsUnderReview'][number];

function ofAccepting(order: AdminOrder, { flag, amountCents }: Flagged): string {
  const { status, shortfallCents } = order;
  const overCents = flag === 'late' ? 0 : amountCents - shortfallCents;
  const outcomes: Partial<Record<AdminOrder['status'], string>> = {
    cancelled: 'O pedido é reaberto para entrega, se ainda houver estoque.',
    pending: 'O pedido passa a valer como pago.',
  };
  const outcome = outcomes[status] ?? 'O valor entra como recebido neste pedido.';
  if (overCents > 0) return `${outcome} Ficam ${formatMoney(overCents)} a devolver ao cliente.`;
  if (overCents === 0 || !outcomes[status]) return outcome;
  return `${outcome} A loja abre mão dos ${formatMoney(-overCents)} que faltam.`;
}

function FlaggedPayment({ order, payment }: { order: AdminOrder; payment: Flagged }): ReactNode {
  const mayDecide = useCan('money.refund');
  const { flag } = payment;
  const amount = formatMoney(payment.amountCents);
  // A late payment counts as received, so part of it may already have gone back or been kept.
  const isLate = flag === 'late';
  const left = formatMoney(
    isLate ? Math.min(payment.amountCents, order.refundableCents) : payment.amountCents,
  );
  const mayAccept = !isLate || order.shortfallCents === 0;
  const resolveAs = (resolution: Resolution['resolution']) => (fields: { note?: string }) =>
    answerTo(
      paymentsApi[':id'].resolve.$post({
        param: { id: order.id },
        json: { paymentId: payment.id, resolution, ...fields },
      }),
    );

  const title = `Pagamento de ${amount} ${flags[flag].title}`;
  if (!mayDecide) {
    return (
      <Alert variant="warning" title={title}>
        Avise o dono da loja: só ele aceita ou devolve este pagamento.
      </Alert>
    );
  }
  return (
    <Alert variant="warning" title={title}>
      <p>
        {mayAccept
          ? flags[flag].advice
          : `Restam ${left}, que não pagam o pedido. Devolva ao cliente.`}
      </p>
      <div className="mt-3 flex flex-wrap gap-2 text-base">
        {mayAccept && (
          <ActionDialog
            opener={{ label: 'Aceitar pagamento', variant: 'secondary', size: 'sm' }}
            title={`Aceitar ${amount}?`}
            description={ofAccepting(order, payment)}
            confirmLabel="Aceitar pagamento"
            success={{ title: 'Pagamento aceito' }}
            run={resolveAs('accepted')}
          >
            <PrivateNoteField />
          </ActionDialog>
        )}
        <ActionDialog
          opener={{ label: 'Registrar devolução', variant: 'outline', size: 'sm' }}
          title={`Registrar a devolução de ${left}?`}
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
  const mayRefund = useCan('money.refund');
  if (order.paymentsUnderReview.length > 0) {
    return order.paymentsUnderReview.map((payment) => (
      <FlaggedPayment key={payment.id} order={order} payment={payment} />
    ));
  }
  if (!order.isRefundDue) return null;
  const owed = formatMoney(-order.balanceCents);
  const ofLive = order.returnedCents > 0 ? 'O cliente devolveu itens' : 'O cliente pagou a mais';
  const title = order.status === 'cancelled' ? 'Este pedido foi pago e cancelado' : ofLive;
  return (
    <Alert variant="warning" title={title}>
      {mayRefund
        ? `Devolva ${owed} ao cliente e registre o reembolso.`
        : `Há ${owed} a devolver ao cliente. Avise o dono da loja: só ele registra o reembolso.`}
    </Alert>
  );
}
