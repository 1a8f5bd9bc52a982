import { sql, type SQL } from 'drizzle-orm';
import {
  bigint,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  unique,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Address } from '#lib/address.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import { orderEventKinds, orderStatuses, paymentStatuses } from '#lib/order-states.ts';
import { products } from './catalog.ts';
import {
  actorColumns,
  cents,
  createdAt,
  folded,
  id,
  isOneOf,
  namesAnActor,
  quantity,
  updatedAt,
} from './columns.ts';
import { customers } from './customers.ts';

/** What the admin's search looks in. A query must use this very expression to get its index. */
export function orderSearchText(
  order: Record<'id' | 'customerName' | 'customerEmail' | 'customerPhone', AnyPgColumn>,
): SQL {
  return sql`(left(${order.id}::text, 8) || ' ' || ${folded(order.customerName)} || ' ' || ${order.customerEmail} || ' ' || ${order.customerPhone})`;
}

export const orders = pgTable(
  'orders',
  {
    id,
    customerId: uuid()
      .notNull()
      .references(() => customers.id),
    idempotencyKey: text().notNull(),
    /** Tells a resent request from a different one that reuses the key. */
    requestFingerprint: text().notNull(),
    status: text({ enum: orderStatuses }).notNull().default('pending'),
    subtotalCents: cents().notNull(),
    shippingCents: cents().notNull(),
    totalCents: cents().notNull(),
    customerName: text().notNull(),
    customerEmail: text().notNull(),
    customerPhone: text().notNull(),
    customerDocument: text(),
    /** Null for a pickup. */
    customerAddress: jsonb().$type<Address>(),
    /** Null when the shop had no zones: freight and day are still to be agreed. */
    delivery: jsonb().$type<OrderDelivery>(),
    notes: text(),
    paymentStatus: text({ enum: paymentStatuses }).notNull().default('pending'),
    paymentProvider: text().notNull(),
    paymentMethod: text().notNull(),
    /** What the provider knows this order by: its `order_nsu`. */
    paymentReference: text().notNull().unique(),
    paymentTransactionId: text(),
    checkoutUrl: text(),
    /** The total once paid, unless the owner accepted a payment of another amount. */
    receivedCents: cents().notNull().default(0),
    refundedCents: cents().notNull().default(0),
    /** The only note of the shop's that the customer sees. */
    trackingNote: text(),
    paidAt: timestamp({ withTimezone: true }),
    deliveredAt: timestamp({ withTimezone: true }),
    withdrawalRequestedAt: timestamp({ withTimezone: true }),
    withdrawalReason: text(),
    withdrawalClosedAt: timestamp({ withTimezone: true }),
    withdrawalAnswer: text(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    createdAt,
    updatedAt,
  },
  (table) => [
    unique('orders_one_per_submit').on(table.customerId, table.idempotencyKey),
    check('orders_status_known', isOneOf(table.status, orderStatuses)),
    check('orders_payment_status_known', isOneOf(table.paymentStatus, paymentStatuses)),
    check(
      'orders_amounts_not_negative',
      sql`${table.subtotalCents} >= 0 and ${table.shippingCents} >= 0`,
    ),
    check(
      'orders_total_adds_up',
      sql`${table.totalCents} = ${table.subtotalCents} + ${table.shippingCents}`,
    ),
    check(
      'orders_refund_within_receipts',
      sql`${table.refundedCents} between 0 and ${table.receivedCents}`,
    ),
    index('orders_search').using('gin', sql`${orderSearchText(table)} gin_trgm_ops`),
    index('orders_owing_refund')
      .on(table.createdAt)
      .where(
        sql`${table.status} = 'cancelled' and ${table.receivedCents} > 0 and ${table.refundedCents} = 0`,
      ),
    index('orders_being_withdrawn')
      .on(table.createdAt)
      .where(
        sql`${table.withdrawalRequestedAt} is not null and ${table.withdrawalClosedAt} is null`,
      ),
    index('orders_by_total').on(table.totalCents),
    index('orders_by_payment_date').on(table.paidAt),
    index('orders_by_date').on(table.createdAt),
    index('orders_by_status').on(table.status, table.createdAt),
    index('orders_pending_by_customer')
      .on(table.customerId)
      .where(sql`${table.status} = 'pending'`),
  ],
);

/** Name, reference, unit and price are copies: editing the product never rewrites a sale. */
export const orderItems = pgTable(
  'order_items',
  {
    id,
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    position: integer().notNull(),
    productId: uuid()
      .notNull()
      .references(() => products.id),
    productName: text().notNull(),
    productReference: text().notNull(),
    unit: text().notNull(),
    unitPriceCents: cents().notNull(),
    quantity: quantity().notNull(),
    subtotalCents: cents().notNull(),
  },
  (table) => [
    unique('order_items_one_per_product').on(table.orderId, table.productId),
    check('order_items_positive', sql`${table.quantity} > 0 and ${table.unitPriceCents} > 0`),
    check(
      'order_items_subtotal_rounds_half_up',
      sql`${table.subtotalCents} = round(${table.unitPriceCents} * ${table.quantity})`,
    ),
    index('order_items_by_product').on(table.productId),
  ],
);

/** An order's history: both of its states after each change, and who made it. */
export const orderEvents = pgTable(
  'order_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    status: text({ enum: orderStatuses }).notNull(),
    paymentStatus: text({ enum: paymentStatuses }).notNull(),
    kind: text({ enum: orderEventKinds }).notNull().default('status'),
    /** The money that a refund, or a decision on a flagged payment, was about. */
    amountCents: cents(),
    ...actorColumns,
    /** For admins' eyes only. */
    note: text(),
    createdAt,
  },
  (table) => [
    check('order_events_kind_known', isOneOf(table.kind, orderEventKinds)),
    check('order_events_actor_known', namesAnActor(table)),
    index('order_events_by_order').on(table.orderId),
  ],
);
