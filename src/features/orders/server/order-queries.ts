import { eq } from 'drizzle-orm';
import type { Viewer } from '#features/auth/contracts.ts';
import { can } from '#lib/permissions.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { OrderDetail, OrderLine, OrderSummary } from '../contracts.ts';

export type OrderRow = typeof orders.$inferSelect;

export function summaryOf(order: OrderRow): OrderSummary {
  return {
    id: order.id,
    orderNsu: order.paymentReference,
    status: order.status,
    paymentStatus: order.paymentStatus,
    paymentMethod: order.paymentMethod,
    paymentProvider: order.paymentProvider,
    checkoutUrl: order.checkoutUrl,
    totalCents: order.totalCents,
    isPickup: order.delivery?.method === 'pickup',
    customer: {
      name: order.customerName,
      email: order.customerEmail,
      phone: order.customerPhone,
      document: order.customerDocument,
    },
    createdAt: order.createdAt.toISOString(),
  };
}

export function detailOf(order: OrderRow, items: OrderLine[]): OrderDetail {
  return {
    ...summaryOf(order),
    subtotalCents: order.subtotalCents,
    shippingCents: order.shippingCents,
    address: order.customerAddress,
    delivery: order.delivery,
    deliveredAt: order.deliveredAt?.toISOString() ?? null,
    withdrawal: order.withdrawalRequestedAt && {
      requestedAt: order.withdrawalRequestedAt.toISOString(),
      reason: order.withdrawalReason,
      closedAt: order.withdrawalClosedAt?.toISOString() ?? null,
      answer: order.withdrawalAnswer,
    },
    notes: order.notes,
    trackingNote: order.trackingNote,
    refundedCents: order.refundedCents,
    expiresAt: order.expiresAt.toISOString(),
    items,
  };
}

export const orderLineColumns = {
  productId: orderItems.productId,
  productName: orderItems.productName,
  productReference: orderItems.productReference,
  unit: orderItems.unit,
  unitPriceCents: orderItems.unitPriceCents,
  quantity: orderItems.quantity,
  subtotalCents: orderItems.subtotalCents,
};

/** Gathers the rows of orders joined to their items, in the order in which they came. */
export function detailsOf(rows: readonly { order: OrderRow; item: OrderLine }[]): OrderDetail[] {
  const details = new Map<string, OrderDetail>();
  for (const { order, item } of rows) {
    const detail = details.get(order.id) ?? detailOf(order, []);
    detail.items.push(item);
    details.set(order.id, detail);
  }
  return [...details.values()];
}

export async function readOrderLines(db: Database, orderId: string): Promise<OrderLine[]> {
  return db
    .select(orderLineColumns)
    .from(orderItems)
    .where(eq(orderItems.orderId, orderId))
    .orderBy(orderItems.position);
}

/** Another customer's order is not found rather than forbidden: its existence is private too. */
export async function readOrder(db: Database, id: string, viewer: Viewer): Promise<OrderDetail> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (!order || (order.customerId !== viewer.customerId && !can(viewer, 'orders.manage'))) {
    throw new ShopError('ORDER_NOT_FOUND');
  }
  return detailOf(order, await readOrderLines(db, id));
}

export async function findOrderByReference(
  db: Database,
  paymentReference: string,
): Promise<OrderRow | undefined> {
  const [order] = await db
    .select()
    .from(orders)
    .where(eq(orders.paymentReference, paymentReference));
  return order;
}
