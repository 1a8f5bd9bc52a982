import { addressDoubt } from '#features/delivery/delivery-labels.ts';
import { isPaid } from '#features/payments/payment-status.ts';
import type { OrderDetail } from './contracts.ts';

/** What whoever holds the paper must know before the goods leave. */
export function sheetWarnings({
  status,
  paymentStatus,
  withdrawal,
  delivery,
}: OrderDetail): string[] {
  const warnings = [
    status === 'cancelled' && 'Pedido cancelado: não entregar.',
    status !== 'cancelled' && !isPaid(paymentStatus) && 'Pedido não pago: não entregar.',
    withdrawal?.closedAt === null && 'O cliente pediu para desistir: confirme antes de entregar.',
    addressDoubt(delivery),
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
