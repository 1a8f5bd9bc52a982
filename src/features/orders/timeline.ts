import { formatMoney } from '#lib/money.ts';
import type { OrderEventKind, OrderStatus } from '#lib/order-states.ts';
import type { Milestone } from './contracts.ts';
import { pickupStatusLabels, type OrderProgress } from './order-labels.ts';
import { isPaid, type OrderState } from './order-status.ts';

/** An order's event without its note and its author, which are for admins alone. */
export interface PublicEvent extends OrderState {
  kind: OrderEventKind;
  amountCents: number | null;
  createdAt: Date;
}

const onReaching: Record<OrderStatus, string> = {
  pending: 'Pedido feito',
  confirmed: 'Pagamento confirmado',
  processing: 'Em separação',
  shipped: 'Pedido enviado',
  delivered: 'Pedido entregue',
  cancelled: 'Pedido cancelado',
};

function stepTitle(status: OrderStatus, isPickup: boolean): string {
  return (isPickup && pickupStatusLabels[status]) || onReaching[status];
}

function titleOf(
  event: PublicEvent,
  previous: PublicEvent | undefined,
  isPickup: boolean,
): string | null {
  if (event.status !== previous?.status) return stepTitle(event.status, isPickup);
  if (event.kind === 'refund' || event.kind === 'payment_returned') {
    return `Devolução de ${formatMoney(event.amountCents ?? 0)}`;
  }
  const isLate = isPaid(event.paymentStatus) && !isPaid(previous.paymentStatus);
  return isLate ? 'Pagamento recebido após o cancelamento' : null;
}

/** What the customer is told of an order's history. Both lists run from the oldest. */
export function timelineOf(events: readonly PublicEvent[], isPickup: boolean): Milestone[] {
  return events.flatMap((event, index) => {
    const title = titleOf(event, events[index - 1], isPickup);
    return title ? [{ title, at: event.createdAt.toISOString() }] : [];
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
