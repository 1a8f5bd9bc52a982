import { explainReversal } from '#features/payments/reversal.ts';
import { explainReview } from '#features/payments/review-wording.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderDetail } from '../contracts.ts';
import { buyerOf, type Wording } from './wording.ts';

export function whatIsLeft({ balanceCents }: OrderDetail): string[] {
  if (balanceCents > 0) return [`Falta pagar ${formatMoney(balanceCents)}.`];
  return balanceCents < 0 ? [`A loja ainda vai devolver ${formatMoney(-balanceCents)}.`] : [];
}

export const moneyLetters = {
  payment_under_review: {
    reader: 'customer',
    subject: (number) => `Recebemos um pagamento a conferir: pedido ${number}`,
    news: ({ paymentsUnderReview }, { entry }) => {
      const payment = paymentsUnderReview.find(({ id }) => id === entry?.id);
      return payment ? [explainReview(payment)] : null;
    },
  },
  money_returned: {
    reader: 'customer',
    subject: (number) => `Devolução de dinheiro: pedido ${number}`,
    news: (order, { entry }) =>
      entry
        ? [`A loja devolveu ${formatMoney(entry.amountCents)} a você.`, ...whatIsLeft(order)]
        : null,
  },
  entry_reversed: {
    reader: 'customer',
    subject: (number) => `Correção no pedido ${number}`,
    news: (order, { entry }) =>
      entry ? [`${explainReversal(entry.kind, -entry.amountCents)}.`, ...whatIsLeft(order)] : null,
  },
  shop_payment_flagged: {
    reader: 'shop',
    subject: (number) => `Pagamento para conferir: pedido ${number}`,
    news: (order) => [
      'Chegou um pagamento que precisa da sua decisão: repetido, fora do prazo, com outro valor ou com outro número de pedido. Abra o pedido para aceitá-lo ou registrar a devolução.',
      buyerOf(order),
    ],
  },
} satisfies Record<string, Wording>;
