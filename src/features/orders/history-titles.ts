import { formatMoney } from '#lib/money.ts';
import type { OrderEventKind } from '#server/schema/order-events.ts';
import type { HistoryEntry } from './admin-contracts.ts';
import { pickupStatusLabels } from './order-labels.ts';
import type { OrderStatus } from './order-status.ts';

const statusTitles: Record<OrderStatus, string> = {
  pending: 'Pedido feito',
  confirmed: 'Pedido confirmado',
  processing: 'Separação iniciada',
  shipped: 'Pedido enviado',
  delivered: 'Pedido entregue',
  cancelled: 'Pedido cancelado',
};

function statusTitle({ status, paymentStatus }: HistoryEntry, previous?: HistoryEntry): string {
  if (
    status === 'confirmed' &&
    previous?.status === 'cancelled' &&
    paymentStatus === previous.paymentStatus
  )
    return 'Pedido reaberto';
  if (paymentStatus === previous?.paymentStatus) return statusTitles[status];
  if (paymentStatus === 'paid') return 'Pagamento confirmado manualmente';
  if (paymentStatus !== 'approved') return statusTitles[status];
  return status === 'cancelled' ? 'Pagamento recebido após o cancelamento' : 'Pagamento aprovado';
}

const amountOf = ({ amountCents }: HistoryEntry): string => formatMoney(amountCents ?? 0);

const titles: Record<OrderEventKind, (entry: HistoryEntry, previous?: HistoryEntry) => string> = {
  status: statusTitle,
  quoted: () => 'Orçamento feito',
  quote_accepted: () => 'Orçamento aceito',
  quote_declined: () => 'Orçamento encerrado',
  payment: (entry) => `Pagamento de ${amountOf(entry)}`,
  payment_held: (entry) => `Pagamento de ${amountOf(entry)} a revisar`,
  money_kept: (entry) => `${amountOf(entry)} retidos pela loja`,
  reversal: (entry) => `Lançamento de ${amountOf(entry)} desfeito`,
  refund: (entry) => `Reembolso de ${amountOf(entry)}`,
  payment_accepted: (entry) => `Pagamento de ${amountOf(entry)} aceito`,
  payment_returned: (entry) => `Pagamento de ${amountOf(entry)} devolvido`,
  terms: () => 'Condição de pagamento alterada',
  edited: () => 'Pedido alterado',
  handed_over: ({ status }) =>
    status === 'delivered' ? 'Última parte entregue' : 'Parte entregue',
  goods_returned: () => 'Devolução de itens',
  stop_delivered: () => 'Entrega feita',
  stop_failed: () => 'Não foi possível entregar',
  stop_undone: () => 'Registro da entrega desfeito',
  brought_back: () => 'Mercadoria de volta à loja',
  tracking: () => 'Rastreio alterado',
  invoice: () => 'Nota fiscal',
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
    isPickup &&
    entry.kind === 'status' &&
    entry.status !== previous?.status &&
    pickupStatusLabels[entry.status];
  return pickupTitle || titles[entry.kind](entry, previous);
}
