import { formatMoney } from '#lib/money.ts';
import type { OrderEventKind, OrderStatus } from '#lib/order-states.ts';
import type { HistoryEntry } from './admin-contracts.ts';
import { pickupStatusLabels } from './order-labels.ts';

const statusTitles: Record<OrderStatus, string> = {
  pending: 'Pedido feito',
  confirmed: 'Pedido confirmado',
  processing: 'Separação iniciada',
  shipped: 'Pedido enviado',
  delivered: 'Pedido entregue',
  cancelled: 'Pedido cancelado',
};

function statusTitle({ status, paymentStatus }: HistoryEntry, previous?: HistoryEntry): string {
  if (paymentStatus === previous?.paymentStatus) return statusTitles[status];
  if (paymentStatus === 'paid') return 'Pagamento confirmado manualmente';
  if (paymentStatus !== 'approved') return statusTitles[status];
  return status === 'cancelled' ? 'Pagamento recebido após o cancelamento' : 'Pagamento aprovado';
}

const amountOf = ({ amountCents }: HistoryEntry): string => formatMoney(amountCents ?? 0);

const titles: Record<OrderEventKind, (entry: HistoryEntry, previous?: HistoryEntry) => string> = {
  status: statusTitle,
  refund: (entry) => `Reembolso de ${amountOf(entry)}`,
  payment_accepted: (entry) => `Pagamento de ${amountOf(entry)} aceito`,
  payment_returned: (entry) => `Pagamento de ${amountOf(entry)} devolvido`,
  tracking: () => 'Rastreio alterado',
  note: () => 'Anotação',
  withdrawal_requested: () => 'Desistência solicitada',
  withdrawal_closed: () => 'Desistência encerrada',
};

/** An entry holds the states it left, so what happened is read from the one before it. */
export function historyTitle(
  entry: HistoryEntry,
  previous: HistoryEntry | undefined,
  isPickup: boolean,
): string {
  const pickupTitle =
    isPickup && entry.status !== previous?.status && pickupStatusLabels[entry.status];
  return pickupTitle || titles[entry.kind](entry, previous);
}
