import { isPaid } from '#features/payments/payment-status.ts';
import { explainReversal } from '#features/payments/reversal.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderEventKind } from '#server/schema/order-events.ts';
import type { Milestone } from './contracts.ts';
import type { PastEvent } from './order-history.ts';
import { pickupStatusLabels, type OrderProgress } from './order-labels.ts';
import type { OrderStatus } from './order-status.ts';

const onReaching: Record<OrderStatus, string> = {
  pending: 'Pedido feito',
  confirmed: 'Pagamento confirmado',
  processing: 'Em separação',
  shipped: 'Pedido enviado',
  delivered: 'Pedido entregue',
  cancelled: 'Pedido cancelado',
};

/** What goes before the amount, for the money that a customer is told of. */
const moneyTitles: Partial<Record<OrderEventKind, string>> = {
  payment: 'Pagamento de',
  payment_held: 'Pagamento para conferir:',
  payment_returned: 'Devolução de',
  refund: 'Devolução de',
  money_kept: 'Valor retido pela loja:',
};

const goodsTitles: Partial<Record<OrderEventKind, string>> = {
  edited: 'Pedido alterado pela loja',
  goods_returned: 'Itens devolvidos à loja',
};

/** These tell more than the change of status that may come with them. */
const truckTitles: Partial<Record<OrderEventKind, string>> = {
  stop_failed: 'Não foi possível entregar',
  stop_undone: 'O registro da entrega foi desfeito',
  brought_back: 'A mercadoria voltou à loja',
};

function stepTitle(status: OrderStatus, isPickup: boolean): string {
  return (isPickup && pickupStatusLabels[status]) || onReaching[status];
}

function titleOf(
  event: PastEvent,
  previous: PastEvent | undefined,
  isPickup: boolean,
): string | null {
  if (event.kind === 'quoted') return 'Orçamento feito';
  if (event.kind === 'quote_accepted') return 'Orçamento aceito';
  const amountCents = event.amountCents ?? 0;
  if (event.kind === 'reversal' && event.entryKind)
    return explainReversal(event.entryKind, amountCents);
  if (event.kind === 'handed_over' && event.status !== 'delivered')
    return isPickup ? 'Parte do pedido retirada' : 'Parte do pedido saiu para entrega';
  if (event.kind === 'stop_delivered' && event.status !== 'delivered') return 'Entrega feita';
  const truckTitle = truckTitles[event.kind];
  if (truckTitle) return truckTitle;
  if (event.status !== previous?.status) {
    const isToPayLater = event.status === 'confirmed' && event.paymentStatus === 'pending';
    return isToPayLater ? 'Pedido confirmado' : stepTitle(event.status, isPickup);
  }
  if (event.kind === 'terms') return 'Condição de pagamento alterada';
  const goodsTitle = goodsTitles[event.kind];
  if (goodsTitle) return goodsTitle;
  const moneyTitle = moneyTitles[event.kind];
  if (moneyTitle) return `${moneyTitle} ${formatMoney(amountCents)}`;
  const isLate = event.status === 'cancelled' && isPaid(event.paymentStatus);
  return isLate && !isPaid(previous.paymentStatus)
    ? 'Pagamento recebido após o cancelamento'
    : null;
}

/** What the customer is told of an order's history. Both lists run from the oldest. */
export function timelineOf(events: readonly PastEvent[], isPickup: boolean): Milestone[] {
  return events.flatMap((event, index) => {
    const title = titleOf(event, events[index - 1], isPickup);
    return title ? [{ title, at: event.createdAt }] : [];
  });
}

const usualCourse: readonly OrderStatus[] = [
  'pending',
  'confirmed',
  'processing',
  'shipped',
  'delivered',
];

export function stepsAhead({ status, isPickup }: OrderProgress): string[] {
  if (status === 'cancelled') return [];
  return usualCourse
    .slice(usualCourse.indexOf(status) + 1)
    .map((step) => stepTitle(step, isPickup));
}
