import { sql, type SQL } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Address } from '#lib/address.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import { products } from './catalog.ts';
import { cents, createdAt, searchedName, id, isOneOf, quantity, updatedAt } from './columns.ts';
import { coupons, type OrderDiscount } from './coupons.ts';
import { customers } from './customers.ts';
import { users } from './users.ts';

const orderStates = ['quote', 'placed', 'cancelled'] as const;
export type OrderState = (typeof orderStates)[number];

/** How far the goods have got. A pickup is `ready` where a delivery is `on_the_way`. */
const orderStages = [
  'unconfirmed',
  'confirmed',
  'picking',
  'ready',
  'on_the_way',
  'delivered',
] as const;
export type OrderStage = (typeof orderStages)[number];

/** Only a `prepaid` order expires, and only it cannot leave unpaid. */
const orderTerms = ['prepaid', 'on_delivery', 'on_account'] as const;
export type OrderTerms = (typeof orderTerms)[number];

const orderChannels = ['site', 'counter', 'whatsapp'] as const;
export type OrderChannel = (typeof orderChannels)[number];

const cancelCauses = ['expired', 'customer', 'shop', 'refunded', 'replaced'] as const;
export type CancelCause = (typeof cancelCauses)[number];

const priceReasons = ['list', 'offer', 'quantity', 'customer', 'staff'] as const;
export type PriceReason = (typeof priceReasons)[number];

/** What the admin's search looks in. A query must use this very expression to get its index. */
export function orderSearchText(
  order: Record<
    'id' | 'customerName' | 'customerEmail' | 'customerPhone' | 'customerDocument',
    AnyPgColumn
  >,
): SQL {
  return sql`(left(${order.id}::text, 8) || ' ' || ${searchedName(order.customerName)} || ' ' || ${order.customerEmail} || ' ' || ${order.customerPhone} || ' ' || lower(coalesce(${order.customerDocument}, '')))`;
}

/** `dueDayOf` of lib/delivery.ts. A query must use this very expression to get its index. */
export function orderDueDay({ delivery }: Record<'delivery', AnyPgColumn>): SQL<string | null> {
  return sql`coalesce(${delivery} ->> 'day', ${delivery} ->> 'firstDay')`;
}

/** An order's state and its goods. Its money is in the ledger. */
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
    /** Of an order placed with no account: a keyed hash of the network that it came from. */
    guestNetwork: text(),
    /** The same hash, of any order placed at the site's checkout. */
    network: text(),
    /** It took what its buyer or its network holds unpaid past the limit, so it waits only an hour. */
    isOverLimit: boolean().notNull().default(false),
    state: text({ enum: orderStates }).notNull().default('placed'),
    stage: text({ enum: orderStages }).notNull().default('unconfirmed'),
    terms: text({ enum: orderTerms }).notNull().default('prepaid'),
    /** Of an order on account. */
    dueOn: date(),
    /** The cash that the buyer will hand over on delivery, for which change has to be taken. */
    changeForCents: cents(),
    channel: text({ enum: orderChannels }).notNull().default('site'),
    /** Null when the customer ordered alone. */
    sellerId: uuid().references(() => users.id),
    /** Of an order that began as an orçamento, whose `createdAt` becomes the moment it is accepted. */
    quotedAt: timestamp({ withTimezone: true }),
    /** The last day on which the orçamento can be accepted. */
    quoteValidUntil: date(),
    /** A declined orçamento keeps the state `quote`: it never was an order. */
    quoteDeclinedAt: timestamp({ withTimezone: true }),
    subtotalCents: cents().notNull(),
    discountCents: cents().notNull().default(0),
    /** As it was agreed, so that an edit can apply it to the new sum. */
    discount: jsonb().$type<OrderDiscount>(),
    /** Null when the discount, if any, is the seller's. */
    couponCode: text().references(() => coupons.code),
    shippingCents: cents().notNull(),
    /** Staff set the freight, so an edit does not work it out again. */
    isShippingAgreed: boolean().notNull().default(false),
    totalCents: cents().notNull(),
    customerName: text().notNull(),
    customerEmail: text().notNull(),
    customerPhone: text().notNull(),
    customerDocument: text(),
    /** Null for a pickup. */
    customerAddress: jsonb().$type<Address>(),
    /** Null when the shop had no zones: freight and day are still to be agreed. */
    delivery: jsonb().$type<OrderDelivery>(),
    /** Who takes the delivery, when it is not the buyer. */
    recipient: text(),
    notes: text(),
    /** What the provider knows this order by: its `order_nsu`. */
    paymentReference: text().notNull().unique(),
    /** The secret of its private link. Not hashed, since staff send that link again and again. */
    linkKey: uuid().notNull().defaultRandom(),
    /**
     * False while the balance is not zero or a payment waits for review. It holds no figure: it only
     * tells the owner's lists which few ledgers are worth adding up.
     */
    isSettled: boolean().notNull().default(false),
    /** The customer sees this and `cancelMessage`, and no other note of the shop's. */
    trackingNote: text(),
    cancelCause: text({ enum: cancelCauses }),
    cancelMessage: text(),
    /** Of the nota fiscal, which another program issues. */
    invoiceNumber: text(),
    /** Made up for the demo shop. */
    isDemo: boolean().notNull().default(false),
    deliveredAt: timestamp({ withTimezone: true }),
    /** When a prepaid order stops waiting for its payment. */
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    createdAt,
    updatedAt,
  },
  (table) => [
    unique('orders_one_per_submit').on(table.customerId, table.idempotencyKey),
    check('orders_state_known', isOneOf(table.state, orderStates)),
    check('orders_stage_known', isOneOf(table.stage, orderStages)),
    check('orders_terms_known', isOneOf(table.terms, orderTerms)),
    check('orders_channel_known', isOneOf(table.channel, orderChannels)),
    check(
      'orders_cancelled_for_a_cause',
      sql`(${table.state} = 'cancelled') = (${table.cancelCause} is not null)`,
    ),
    check(
      'orders_amounts_not_negative',
      sql`${table.discountCents} between 0 and ${table.subtotalCents} and ${table.shippingCents} >= 0`,
    ),
    check(
      'orders_total_adds_up',
      sql`${table.totalCents} = ${table.subtotalCents} - ${table.discountCents} + ${table.shippingCents}`,
    ),
    index('orders_search').using('gin', sql`${orderSearchText(table)} gin_trgm_ops`),
    index('orders_unsettled')
      .on(table.createdAt)
      .where(sql`not ${table.isSettled}`),
    index('orders_by_invoice')
      .on(table.invoiceNumber)
      .where(sql`${table.invoiceNumber} is not null`),
    index('orders_by_coupon')
      .on(table.couponCode)
      .where(sql`${table.couponCode} is not null`),
    index('orders_quoted')
      .on(table.quotedAt)
      .where(sql`${table.quotedAt} is not null`),
    index('orders_by_sale_key')
      .on(table.idempotencyKey)
      .where(sql`${table.sellerId} is not null`),
    uniqueIndex('orders_one_per_guest_submit')
      .on(table.idempotencyKey)
      .where(sql`${table.guestNetwork} is not null`),
    index('orders_by_due_day').on(orderDueDay(table)),
    index('orders_by_total').on(table.totalCents),
    index('orders_by_date').on(table.createdAt),
    index('orders_by_stage').on(table.state, table.stage, table.createdAt),
    index('orders_held_by_network')
      .on(table.network)
      .where(
        sql`${table.state} = 'placed' and not ${table.isSettled} and not ${table.isOverLimit}`,
      ),
    index('orders_over_limit')
      .on(table.createdAt)
      .where(sql`${table.isOverLimit}`),
    index('orders_unconfirmed_by_customer')
      .on(table.customerId)
      .where(sql`${table.state} = 'placed' and ${table.stage} = 'unconfirmed'`),
  ],
);

/** Name, reference, unit, cost and prices are copies: editing the product never rewrites a sale. */
export const orderItems = pgTable(
  'order_items',
  {
    id,
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    position: integer().notNull(),
    /** Null for a line of free text. */
    productId: uuid().references(() => products.id),
    productName: text().notNull(),
    /** What the shopper saw it called, if that was something else. */
    displayName: text(),
    productReference: text().notNull(),
    unit: text().notNull(),
    /** Of one unit, when it was sold. Null when it was not known. */
    costCents: cents(),
    listPriceCents: cents().notNull(),
    unitPriceCents: cents().notNull(),
    priceReason: text({ enum: priceReasons }).notNull().default('list'),
    quantity: quantity().notNull(),
    handedOver: quantity().notNull().default(0),
    returned: quantity().notNull().default(0),
    subtotalCents: cents().notNull(),
    /** Its share of the order's discount. */
    discountCents: cents().notNull().default(0),
  },
  (table) => [
    check('order_items_price_reason_known', isOneOf(table.priceReason, priceReasons)),
    check(
      'order_items_leave_once',
      sql`${table.returned} between 0 and ${table.handedOver} and ${table.handedOver} <= ${table.quantity}`,
    ),
    check('order_items_positive', sql`${table.quantity} > 0 and ${table.unitPriceCents} >= 0`),
    check(
      'order_items_subtotal_rounds_half_up',
      sql`${table.subtotalCents} = round(${table.unitPriceCents} * ${table.quantity})`,
    ),
    index('order_items_by_order').on(table.orderId),
    index('order_items_by_product').on(table.productId),
  ],
);
