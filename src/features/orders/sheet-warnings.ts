import { addressDoubt } from '#features/delivery/delivery-labels.ts';
import { changeNote, isOwedLater } from '#features/payments/pay-later.ts';
import { isPaid } from '#features/payments/payment-status.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderDetail } from './contracts.ts';

function collectionNote(order: OrderDetail): string | null {
  if (!isOwedLater(order)) return null;
  const amount = formatMoney(order.balanceCents);
  if (order.terms === 'on_account') {
    const due = order.dueOn ? `, vence em ${formatDay(order.dueOn)}` : '';
    return `FIADO: ${amount} na conta do cliente${due}. Colher a assinatura.`;
  }
  const change = changeNote(order);
  return `COBRAR ${amount}${change ? ` · Levar ${change}` : ''}`;
}

/** What whoever holds the paper must know before the goods leave. */
export function sheetWarnings(order: OrderDetail): string[] {
  const { status, paymentStatus, terms, withdrawal, delivery, paymentsUnderReview } = order;
  const isHeldBack = terms === 'prepaid' && status !== 'cancelled' && !isPaid(paymentStatus);
  const mayHavePaid = isOwedLater(order) && paymentsUnderReview.length > 0;
  const warnings = [
    status === 'cancelled' && 'Pedido cancelado: não entregar.',
    isHeldBack && 'Pedido não pago: não entregar.',
    collectionNote(order),
    mayHavePaid && 'Há um pagamento em revisão: confirme com a loja antes de cobrar.',
    withdrawal?.closedAt === null && 'O cliente pediu para desistir: confirme antes de entregar.',
    addressDoubt(delivery),
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
