import { explainOwing, isOwedLater, termsLabel } from '#features/payments/pay-later.ts';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderDetail } from '../contracts.ts';
import { buyerOf, notesOf, type Wording } from './wording.ts';

/** The line that a letter gains while its order is to be paid later. */
export function owingNews(order: OrderDetail): string[] {
  const owing = explainOwing(order);
  return owing ? [owing] : [];
}

function stillOwed({ balanceCents }: OrderDetail): string {
  return balanceCents > 0 ? `Falta pagar ${formatMoney(balanceCents)}.` : 'Não falta nada a pagar.';
}

export const payLaterLetters = {
  order_confirmed: {
    reader: 'customer',
    subject: (number) => `Pedido ${number} confirmado`,
    news: (order) =>
      order.status === 'cancelled' ? null : ['Seu pedido está confirmado.', ...owingNews(order)],
  },
  terms_changed: {
    reader: 'customer',
    subject: (number) => `Nova condição de pagamento: pedido ${number}`,
    news: (order) => (isOwedLater(order) ? owingNews(order) : null),
  },
  payment_received: {
    reader: 'customer',
    subject: (number) => `Recebemos um pagamento: pedido ${number}`,
    news: (order, { entry }) =>
      entry ? [`A loja recebeu ${formatMoney(entry.amountCents)}.`, stillOwed(order)] : null,
  },
  shop_order_confirmed: {
    reader: 'shop',
    subject: (number) => `Novo pedido a receber: ${number}`,
    news: (order) =>
      order.status === 'cancelled'
        ? null
        : [
            `Pedido pronto para separar. ${termsLabel(order)}. ${stillOwed(order)}`,
            buyerOf(order),
            ...notesOf(order),
          ],
  },
  shop_order_cancelled: {
    reader: 'shop',
    subject: (number) => `O cliente cancelou o pedido ${number}`,
    news: (order) =>
      order.cancellation && [
        'Não entregue este pedido. Os produtos voltaram à venda.',
        buyerOf(order),
      ],
  },
  shop_payment_received: {
    reader: 'shop',
    subject: (number) => `Pagamento recebido pelo site: pedido ${number}`,
    news: (order, { entry }) =>
      entry
        ? [
            `O cliente pagou ${formatMoney(entry.amountCents)} pelo site (${paymentMethodLabel(entry.method ?? 'infinitepay')}). ${stillOwed(order)} Se a folha do pedido já foi impressa, avise quem vai cobrar.`,
            buyerOf(order),
          ]
        : null,
  },
} satisfies Record<string, Wording>;
