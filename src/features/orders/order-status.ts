import type { OrderStatus, PaymentStatus } from '#lib/order-states.ts';

export interface OrderState {
  status: OrderStatus;
  paymentStatus: PaymentStatus;
}

/** Forward only, skipping if need be. Only a payment takes an order from pending to confirmed. */
const transitions: Record<OrderStatus, readonly OrderStatus[]> = {
  pending: ['cancelled'],
  confirmed: ['processing', 'shipped', 'delivered', 'cancelled'],
  processing: ['shipped', 'delivered', 'cancelled'],
  shipped: ['delivered', 'cancelled'],
  delivered: [],
  cancelled: [],
};

/** What reaching each status does to the stock the order still holds. */
export const stockEffects: Record<OrderStatus, 'release' | 'dispatch' | null> = {
  pending: null,
  confirmed: null,
  processing: null,
  shipped: 'dispatch',
  delivered: 'dispatch',
  cancelled: 'release',
};

export function nextStatuses(status: OrderStatus): readonly OrderStatus[] {
  return transitions[status];
}

export function isPaid(paymentStatus: PaymentStatus): boolean {
  return paymentStatus === 'approved' || paymentStatus === 'paid';
}

/** Cancelling an unpaid order cancels its payment. Money that arrived stays until refunded. */
export function stateAfter(current: OrderState, status: OrderStatus): OrderState {
  const cancelsPayment = status === 'cancelled' && current.status === 'pending';
  return { status, paymentStatus: cancelsPayment ? 'cancelled' : current.paymentStatus };
}

/** Paid for, with the goods still in the shop. */
export const awaitingDispatch: readonly OrderStatus[] = ['confirmed', 'processing'];
