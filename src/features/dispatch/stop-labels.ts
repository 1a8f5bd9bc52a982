import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatMoney } from '#lib/money.ts';
import type { FailureReason } from '#server/schema/loads.ts';
import type { Outcome } from './contracts.ts';

export const failureLabels: Record<FailureReason, string> = {
  absent: 'Ninguém no local',
  address: 'Endereço não encontrado',
  access: 'O caminhão não conseguiu chegar',
  refused: 'A entrega foi recusada',
  unpaid: 'O pagamento não foi feito',
  time: 'Não deu tempo',
  other: 'Outro motivo',
};

/** `Entregue a Maria · R$ 80,00 (Dinheiro)` */
export function describeOutcome({ state, receivedBy, reason, payments }: Outcome): string {
  const titles = {
    pending: 'A entregar',
    cancelled: 'Pedido cancelado',
    delivered: receivedBy ? `Entregue a ${receivedBy}` : 'Entregue',
    failed: reason ? `Não entregue: ${failureLabels[reason]}` : 'Não entregue',
  };
  const money = payments.map(
    ({ method, amountCents }) => `${formatMoney(amountCents)} (${paymentMethodLabel(method)})`,
  );
  return [titles[state], ...money].join(' · ');
}
