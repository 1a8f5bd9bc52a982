import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { Block } from '#server/mail/letter.ts';
import { explainCancellation } from '../cancellation.ts';
import type { OrderDetail } from '../contracts.ts';
import type { OrderStatus } from '../order-status.ts';
import { buyerOf, type Wording } from './wording.ts';

const unlessCancelled = (order: OrderDetail, news: Block[]): Block[] | null =>
  order.status === 'cancelled' ? null : news;

function whilePaid(order: OrderDetail, news: Block[]): Block[] | null {
  return order.status === 'pending' ? null : unlessCancelled(order, news);
}

function afterCancelling(order: OrderDetail): string {
  const { paymentStatus, refundedCents, receivedCents, balanceCents, paymentsUnderReview } = order;
  if (paymentsUnderReview.length > 0) return 'A loja ainda vai conferir o pagamento que recebeu.';
  if (paymentStatus === 'refunded') return `A loja devolveu ${formatMoney(refundedCents)} a você.`;
  if (balanceCents < 0) {
    return `A loja tem ${formatMoney(-balanceCents)} a devolver a você: fale com a loja sobre a devolução.`;
  }
  if (receivedCents > 0) return 'Veja na página do pedido o que foi feito do valor pago.';
  return 'Não pague o link deste pedido. Se ainda quiser os produtos, faça um novo pedido.';
}

export const statusLetters = {
  order_received: {
    reader: 'customer',
    subject: (number) => `Recebemos seu pedido ${number}`,
    news: ({ status, expiresAt }) => [
      status === 'pending'
        ? `Seu pedido aguarda o pagamento. Os produtos ficam reservados até ${formatDateTime(expiresAt)} (horário de Brasília).`
        : 'Este é o resumo do seu pedido.',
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
        ...(order.notes ? [{ heading: 'Observações do cliente', lines: [order.notes] }] : []),
      ]),
  },
} satisfies Record<string, Wording>;

/** What is sent when an order changes to each status. */
export const mailsOnReaching: Record<OrderStatus, readonly (keyof typeof statusLetters)[]> = {
  pending: [],
  confirmed: ['order_paid', 'shop_order_paid'],
  processing: [],
  shipped: ['order_shipped'],
  delivered: [],
  cancelled: ['order_cancelled'],
};
