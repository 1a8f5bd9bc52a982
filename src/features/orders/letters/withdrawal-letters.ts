import { formatDateTime } from '#lib/dates.ts';
import { whatGoesBack, withdrawalTiming } from '../withdrawal-period.ts';
import { buyerOf, type Wording } from './wording.ts';

export const withdrawalLetters = {
  withdrawal_received: {
    reader: 'customer',
    subject: (number) => `Recebemos sua desistência: pedido ${number}`,
    news: (order, { withdrawal }) =>
      withdrawal && [
        `Sua solicitação de desistência foi registrada em ${formatDateTime(withdrawal.requestedAt)} (horário de Brasília). A loja responde em até 5 dias para combinar ${whatGoesBack(order)}. Guarde este e-mail como comprovante.`,
      ],
  },
  withdrawal_answered: {
    reader: 'customer',
    subject: (number) => `Resposta à sua desistência: pedido ${number}`,
    news: (_, { withdrawal }) =>
      withdrawal?.answer ? [{ heading: 'Resposta da loja', lines: [withdrawal.answer] }] : null,
  },
  shop_withdrawal: {
    reader: 'shop',
    subject: (number) => `Desistência solicitada: pedido ${number}`,
    news: (order, { withdrawal }) =>
      withdrawal && [
        `O cliente quer desistir da compra. Responda em até 5 dias. ${withdrawalTiming(withdrawal.requestedAt, order.deliveredAt)}`,
        ...(withdrawal.reason
          ? [{ heading: 'Mensagem do cliente', lines: [withdrawal.reason] }]
          : []),
        buyerOf(order),
      ],
  },
} satisfies Record<string, Wording>;
