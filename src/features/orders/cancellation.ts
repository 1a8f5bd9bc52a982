import type { PaymentStatus } from '#features/payments/payment-status.ts';
import type { CancelCause } from '#server/schema/orders.ts';

export interface Cancellation {
  cause: CancelCause;
  /** What the shop wrote to the customer. */
  message: string | null;
}

const explanations: Record<CancelCause, string> = {
  expired: 'O prazo de pagamento terminou.',
  customer: 'Você cancelou este pedido.',
  shop: 'A loja cancelou este pedido.',
  refunded: 'O pedido foi cancelado porque a loja devolveu todo o valor pago.',
  replaced: 'Você fez um novo pedido no lugar deste.',
};

/** Why an order was cancelled, as its customer reads it. */
export function explainCancellation(
  { cause, message }: Cancellation,
  paymentStatus: PaymentStatus,
): string {
  // The refund that cancelled the order may since have been reversed.
  const isUndone = cause === 'refunded' && paymentStatus !== 'refunded';
  const explanation = explanations[isUndone ? 'shop' : cause];
  if (!message) return explanation;
  return `${explanation} Motivo: ${message}${/[.!?…]$/.test(message) ? '' : '.'}`;
}
