import type { PaymentStatus } from '#features/payments/payment-status.ts';
import type { OrderStage } from '#server/schema/orders.ts';
import type { OrderRow } from './order.ts';

/** What screens and the API call an order. It is never stored: `statusOf` works it out. */
export const orderStatuses = [
  'pending',
  'confirmed',
  'processing',
  'shipped',
  'delivered',
  'cancelled',
] as const;
export type OrderStatus = (typeof orderStatuses)[number];

export interface Statuses {
  status: OrderStatus;
  paymentStatus: PaymentStatus;
}

const statusAtStage: Record<OrderStage, OrderStatus> = {
  unconfirmed: 'pending',
  confirmed: 'confirmed',
  picking: 'processing',
  ready: 'shipped',
  on_the_way: 'shipped',
  delivered: 'delivered',
};

export function statusOf({ state, stage }: Pick<OrderRow, 'state' | 'stage'>): OrderStatus {
  return state === 'cancelled' ? 'cancelled' : statusAtStage[stage];
}

export function stagesShownAs(status: OrderStatus): OrderStage[] {
  const stages = Object.keys(statusAtStage) as OrderStage[];
  return stages.filter((stage) => statusAtStage[stage] === status);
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

export function nextStatuses(status: OrderStatus): readonly OrderStatus[] {
  return transitions[status];
}

/** The stages at which the goods are no longer in the shop. */
export const stagesAway: readonly OrderStage[] = ['on_the_way', 'delivered'];

/** Confirmed, and neither sent nor set aside for its buyer yet. */
export const stagesToDispatch: readonly OrderStage[] = ['confirmed', 'picking'];
