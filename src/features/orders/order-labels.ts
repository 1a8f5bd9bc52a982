import type { Figures } from '#features/cart/contracts.ts';
import type { Freight } from '#features/delivery/freight.ts';
import type { PaymentStatus } from '#features/payments/payment-status.ts';
import type { OrderDetail, OrderSummary } from './contracts.ts';
import { lineName } from './line-name.ts';
import type { OrderStatus } from './order-status.ts';

export const orderStatusLabels: Record<OrderStatus, string> = {
  pending: 'Pendente',
  confirmed: 'Confirmado',
  processing: 'Processando',
  shipped: 'Enviado',
  delivered: 'Entregue',
  cancelled: 'Cancelado',
};

/** A pickup goes through the same statuses, but never travels. */
export const pickupStatusLabels: Partial<Record<OrderStatus, string>> = {
  shipped: 'Pronto para retirada',
  delivered: 'Retirado',
};

export type OrderProgress = Pick<OrderSummary, 'status' | 'isPickup'>;

export function statusLabel({ status, isPickup }: OrderProgress): string {
  return (isPickup && pickupStatusLabels[status]) || orderStatusLabels[status];
}

/** A pickup that is ready is still on the shop's floor. */
export function hasLeftTheShop({ status, isPickup }: OrderProgress): boolean {
  return status === 'delivered' || (status === 'shipped' && !isPickup);
}

export const paymentStatusLabels: Record<PaymentStatus, string> = {
  pending: 'Aguardando Pagamento',
  approved: 'Pagamento Aprovado',
  paid: 'Pago',
  failed: 'Pagamento Recusado',
  cancelled: 'Cancelado',
  refunded: 'Reembolsado',
};

/** The number people say on the phone. */
export function shortOrderId(id: string): string {
  return id.slice(0, 8).toUpperCase();
}

export function freightOf({
  delivery,
  shippingCents,
  isShippingAgreed,
}: Pick<OrderDetail, 'delivery' | 'shippingCents' | 'isShippingAgreed'>): Freight {
  // A day can be agreed for an address in no zone while its freight is still open.
  const isOpen = delivery?.method === 'delivery' && !delivery.zoneName && !isShippingAgreed;
  const trips = delivery?.method === 'delivery' ? delivery.trips : undefined;
  return { method: isOpen ? null : (delivery?.method ?? null), cents: shippingCents, trips };
}

export function figuresOf(order: OrderDetail): Figures {
  const { items, subtotalCents, discountCents, couponCode, totalCents, returnedCents } = order;
  return {
    lines: items.map((item) => ({ ...item, productName: lineName(item) })),
    subtotalCents,
    discountCents,
    couponCode,
    freight: freightOf(order),
    totalCents,
    returnedCents,
  };
}
