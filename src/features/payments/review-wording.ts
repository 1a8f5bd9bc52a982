import { formatMoney } from '#lib/money.ts';
import type { PaymentFlag } from '#server/schema/ledger.ts';

export const REVIEW_TITLE = 'Pagamento em análise pela loja';

const circumstances: Record<PaymentFlag, string> = {
  duplicate: 'para um pedido que já tinha sido pago',
  late: 'depois que o pedido foi cancelado',
  wrong_amount: 'com valor diferente do que faltava pagar',
  foreign_reference: 'que ainda precisa ser conferido',
};

/** What a buyer is told, on the order's page and by e-mail, of a payment that waits for the owner. */
export function explainReview(payment: { flag: PaymentFlag; amountCents: number }): string {
  const outcome =
    payment.flag === 'duplicate'
      ? 'devolver o que foi pago a mais'
      : 'usar o valor no pedido ou devolvê-lo a você';
  return `Recebemos um pagamento de ${formatMoney(payment.amountCents)} ${circumstances[payment.flag]}. Não pague de novo: a loja vai conferir e ${outcome}.`;
}
