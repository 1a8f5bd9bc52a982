import { moneyOf } from '#features/payments/ledger.ts';
import { isOwedLater } from '#features/payments/pay-later.ts';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { Block } from '#server/mail/letter.ts';
import type { MailKind } from '#server/schema/mail.ts';
import { explainCancellation } from '../cancellation.ts';
import type { OrderDetail } from '../contracts.ts';
import type { OrderStatus } from '../order-status.ts';
import type { Order } from '../order.ts';
import { owingNews } from './pay-later-letters.ts';
import { buyerOf, notesOf, type Wording } from './wording.ts';

const unlessCancelled = (order: OrderDetail, news: Block[]): Block[] | null =>
  order.status === 'cancelled' ? null : news;

function whilePaid(order: OrderDetail, news: Block[]): Block[] | null {
  return order.status === 'pending' || isOwedLater(order) ? null : unlessCancelled(order, news);
}

function afterCancelling(order: OrderDetail): string {
  const { paymentStatus, refundedCents, receivedCents, balanceCents, paymentsUnderReview } = order;
  if (paymentsUnderReview.length > 0) return 'A loja ainda vai conferir o pagamento que recebeu.';
  if (paymentStatus === 'refunded') return `A loja devolveu ${formatMoney(refundedCents)} a você.`;
  if (balanceCents < 0) {
    return `A loja tem ${formatMoney(-balanceCents)} a devolver a você: fale com a loja sobre a devolução.`;
  }
  if (receivedCents > 0) return 'Veja na página do pedido o que foi feito do valor pago.';
  if (order.terms !== 'prepaid') return 'Não há nada a pagar por este pedido.';
  if (order.cancellation?.cause === 'replaced') return 'Pague só o pedido novo, e não este.';
  return 'Não pague o link deste pedido. Se ainda quiser os produtos, faça um novo pedido.';
}

export const statusLetters = {
  order_received: {
    reader: 'customer',
    subject: (number) => `Recebemos seu pedido ${number}`,
    news: (order) => [
      order.status === 'pending'
        ? `Seu pedido aguarda o pagamento. Os produtos ficam reservados até ${formatDateTime(order.expiresAt)} (horário de Brasília).`
        : 'Este é o resumo do seu pedido.',
      ...owingNews(order),
    ],
  },
  order_paid: {
    reader: 'customer',
    subject: (number) => `Pagamento confirmado: pedido ${number}`,
    news: (order) => whilePaid(order, ['Recebemos seu pagamento e vamos separar os produtos.']),
  },
  order_shipped: {
    reader: 'customer',
    subject: (number, { address }) =>
      `Pedido ${number} ${address ? 'enviado' : 'pronto para retirada'}`,
    news: (order) => {
      const { address, isPickup, trackingNote } = order;
      const heading = isPickup ? 'Recado da loja' : 'Rastreio';
      return unlessCancelled(order, [
        address ? 'Seu pedido está a caminho.' : 'Seu pedido está pronto para retirada.',
        ...owingNews(order),
        ...(trackingNote ? [{ heading, lines: [trackingNote] }] : []),
      ]);
    },
  },
  order_cancelled: {
    reader: 'customer',
    subject: (number) => `Pedido ${number} cancelado`,
    news: (order) =>
      order.cancellation && [
        'Seu pedido foi cancelado.',
        explainCancellation(order.cancellation, order.paymentStatus),
        afterCancelling(order),
      ],
  },
  shop_order_paid: {
    reader: 'shop',
    subject: (number) => `Novo pedido pago: ${number}`,
    news: (order) =>
      whilePaid(order, [
        `Pedido pronto para separar. Pagamento: ${paymentMethodLabel(order.paymentMethod)}.`,
        buyerOf(order),
        ...notesOf(order),
      ]),
  },
  shop_order_over_limit: {
    reader: 'shop',
    subject: (number) => `Muito estoque reservado sem pagamento: pedido ${number}`,
    news: (order) =>
      order.status === 'pending'
        ? [
            `Com este pedido, um mesmo cliente ou uma mesma conexão passou do limite de reserva sem pagamento. Por isso ele só espera até ${formatDateTime(order.expiresAt)}.`,
            'A loja só reconhece sozinha o que é pago pelo link. Se for uma compra de verdade, abra o pedido antes desse horário e use "Confirmar pagamento" quando o Pix chegar, ou "Receber depois" para dar prazo.',
            'Se não for, abra o Dashboard e toque em "Bloquear e liberar".',
            buyerOf(order),
          ]
        : null,
  },
} satisfies Record<string, Wording>;

const mailsByStatus: Record<OrderStatus, readonly MailKind[]> = {
  pending: [],
  confirmed: ['order_paid', 'shop_order_paid'],
  processing: [],
  shipped: ['order_shipped'],
  delivered: [],
  cancelled: ['order_cancelled'],
};

/** What is sent when an order changes to this status. Only money confirms a prepaid order. */
export function mailsOnReaching(status: OrderStatus, order: Order): readonly MailKind[] {
  const isUnpaid =
    status === 'confirmed' && order.terms !== 'prepaid' && moneyOf(order).balanceCents > 0;
  return isUnpaid ? ['order_confirmed', 'shop_order_confirmed'] : mailsByStatus[status];
}
