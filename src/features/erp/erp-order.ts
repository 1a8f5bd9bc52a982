import type { OrderDetail } from '#features/orders/contracts.ts';
import { detailOf } from '#features/orders/order-views.ts';
import type { Order } from '#features/orders/order.ts';

/** A public interface. It leaves out the payment link, which is no news and lets anyone pay. */
const SHARED = [
  'id',
  'status',
  'paymentStatus',
  'paymentMethod',
  'terms',
  'dueOn',
  'subtotalCents',
  'discountCents',
  'couponCode',
  'shippingCents',
  'totalCents',
  'returnedCents',
  'receivedCents',
  'refundedCents',
  'balanceCents',
  'customer',
  'isPickup',
  'address',
  'delivery',
  'recipient',
  'notes',
  'trackingNote',
  'cancellation',
  'items',
  'createdAt',
  'deliveredAt',
] as const satisfies (keyof OrderDetail)[];

type Shared = Pick<OrderDetail, (typeof SHARED)[number]>;

export type ErpOrder = Shared &
  Pick<Order, 'customerId' | 'channel' | 'invoiceNumber'> & { updatedAt: string };

export function erpOrderOf(order: Order): ErpOrder {
  const detail = detailOf(order);
  const { customerId, channel, invoiceNumber, updatedAt } = order;
  return {
    ...(Object.fromEntries(SHARED.map((field) => [field, detail[field]])) as Shared),
    customerId,
    channel,
    invoiceNumber,
    updatedAt: updatedAt.toISOString(),
  };
}
