import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { freightLabel } from '#features/delivery/freight.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderStatus } from '#lib/order-states.ts';
import { formatPhone } from '#lib/phone.ts';
import type { Block, Letter } from '#server/mail/letter.ts';
import type { LoginMailKind, MailKind } from '#server/schema/mail.ts';
import type { OrderDetail } from './contracts.ts';
import { freightOf, paymentMethodLabel, shortOrderId } from './order-labels.ts';
import { isPaid } from './order-status.ts';
import { withdrawalTiming } from './withdrawal-period.ts';

export type OrderMailKind = Exclude<MailKind, LoginMailKind>;

/** What is sent when an order reaches each status. */
export const mailsOnReaching: Record<OrderStatus, readonly OrderMailKind[]> = {
  pending: ['order_received'],
  confirmed: ['order_paid', 'shop_order_paid'],
  processing: [],
  shipped: ['order_shipped'],
  delivered: [],
  cancelled: ['order_cancelled'],
};

interface Wording {
  reader: 'customer' | 'shop';
  subject: (number: string, order: OrderDetail) => string;
  /** Null when the order has moved on and the news, sent late, would mislead. */
  news: (order: OrderDetail) => Block[] | null;
}

const unlessCancelled = (order: OrderDetail, news: Block[]): Block[] | null =>
  order.status === 'cancelled' ? null : news;

function afterCancelling({ paymentStatus, refundedCents }: OrderDetail): string {
  if (paymentStatus === 'refunded') return `A loja devolveu ${formatMoney(refundedCents)} a você.`;
  if (isPaid(paymentStatus)) return 'Como houve pagamento, fale com a loja sobre a devolução.';
  return 'Não pague o link deste pedido. Se ainda quiser os produtos, faça um novo pedido.';
}

function buyerOf({ customer }: Pick<OrderDetail, 'customer'>): Block {
  return {
    heading: 'Cliente',
    lines: [customer.name, formatPhone(customer.phone), customer.email],
  };
}

const wordings: Record<OrderMailKind, Wording> = {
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
    news: (order) =>
      unlessCancelled(order, ['Recebemos seu pagamento e vamos separar os produtos.']),
  },
  order_shipped: {
    reader: 'customer',
    subject: (number, { address }) =>
      `Pedido ${number} ${address ? 'enviado' : 'pronto para retirada'}`,
    news: (order) =>
      unlessCancelled(order, [
        order.address ? 'Seu pedido está a caminho.' : 'Seu pedido está pronto para retirada.',
        ...(order.trackingNote
          ? [
              {
                heading: order.isPickup ? 'Recado da loja' : 'Rastreio',
                lines: [order.trackingNote],
              },
            ]
          : []),
      ]),
  },
  order_cancelled: {
    reader: 'customer',
    subject: (number) => `Pedido ${number} cancelado`,
    news: (order) =>
      order.status === 'cancelled' ? [`Seu pedido foi cancelado. ${afterCancelling(order)}`] : null,
  },
  withdrawal_received: {
    reader: 'customer',
    subject: (number) => `Recebemos sua desistência: pedido ${number}`,
    news: ({ withdrawal }) =>
      withdrawal && [
        `Sua solicitação de desistência foi registrada em ${formatDateTime(withdrawal.requestedAt)} (horário de Brasília). A loja responde em até 5 dias para combinar a devolução dos produtos e do valor pago. Guarde este e-mail como comprovante.`,
      ],
  },
  withdrawal_answered: {
    reader: 'customer',
    subject: (number) => `Resposta à sua desistência: pedido ${number}`,
    news: ({ withdrawal }) =>
      withdrawal?.answer ? [{ heading: 'Resposta da loja', lines: [withdrawal.answer] }] : null,
  },
  shop_withdrawal: {
    reader: 'shop',
    subject: (number) => `Desistência solicitada: pedido ${number}`,
    news: ({ withdrawal, ...order }) =>
      withdrawal && [
        `O cliente quer desistir da compra. Responda em até 5 dias. ${withdrawalTiming(withdrawal.requestedAt, order.deliveredAt)}`,
        ...(withdrawal.reason
          ? [{ heading: 'Mensagem do cliente', lines: [withdrawal.reason] }]
          : []),
        buyerOf(order),
      ],
  },
  shop_order_paid: {
    reader: 'shop',
    subject: (number) => `Novo pedido pago: ${number}`,
    news: (order) =>
      unlessCancelled(order, [
        `Pedido pronto para separar. Pagamento: ${paymentMethodLabel(order.paymentMethod)}.`,
        buyerOf(order),
        ...(order.notes ? [{ heading: 'Observações do cliente', lines: [order.notes] }] : []),
      ]),
  },
  shop_payment_flagged: {
    reader: 'shop',
    subject: (number) => `Pagamento para conferir: pedido ${number}`,
    news: (order) => [
      'Chegou um pagamento que precisa da sua decisão: repetido, fora do prazo, com outro valor ou com outro número de pedido. Abra o pedido para aceitá-lo ou registrar a devolução.',
      buyerOf(order),
    ],
  },
};

export function readerOf(kind: OrderMailKind): Wording['reader'] {
  return wordings[kind].reader;
}

function amountsOf(order: OrderDetail): Block {
  const { items, totalCents } = order;
  const lines = items.map(
    ({ productName, quantity, unit, subtotalCents }) =>
      [`${productName} x ${formatMeasure(quantity, unit)}`, formatMoney(subtotalCents)] as const,
  );
  const freight = freightLabel(freightOf(order));
  return { amounts: [...lines, ['Frete', freight], ['Total', formatMoney(totalCents)]] };
}

/** Links lead to the shop, never to the provider, whose page takes money for an expired order too. */
export function orderLetter(
  kind: OrderMailKind,
  order: OrderDetail,
  siteUrl: string,
): Omit<Letter, 'to'> | null {
  const wording = wordings[kind];
  const news = wording.news(order);
  if (!news) return null;

  const link =
    wording.reader === 'shop'
      ? { button: 'Abrir no painel', url: `${siteUrl}/admin/orders/${order.id}` }
      : { button: 'Ver pedido', url: `${siteUrl}/pedido-confirmado/${order.id}` };
  const address = {
    heading: order.address ? 'Endereço de entrega' : 'Retirada na loja',
    lines: handoverLines(order),
  };
  return {
    subject: wording.subject(`#${shortOrderId(order.id)}`, order),
    blocks: [...news, link, amountsOf(order), address],
  };
}
