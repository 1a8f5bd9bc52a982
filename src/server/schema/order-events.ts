import { bigint, check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { actorColumns, createdAt, isOneOf, namesAnActor } from './columns.ts';
import { ledgerEntries } from './ledger.ts';
import { orders } from './orders.ts';

/** `status` also covers placing an order, and the payment that confirms it. */
const orderEventKinds = [
  'status',
  'quoted',
  'quote_accepted',
  'quote_declined',
  'payment',
  'payment_held',
  'payment_accepted',
  'payment_returned',
  'refund',
  'money_kept',
  'reversal',
  'terms',
  'tracking',
  'invoice',
  'note',
  'withdrawal_requested',
  'withdrawal_closed',
  'edited',
  'handed_over',
  'goods_returned',
  'stop_delivered',
  'stop_failed',
  'stop_undone',
  'brought_back',
] as const;
export type OrderEventKind = (typeof orderEventKinds)[number];

/** An order's history: what happened, who did it, and the statuses that the order then showed. */
export const orderEvents = pgTable(
  'order_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    status: text().notNull(),
    paymentStatus: text().notNull(),
    kind: text({ enum: orderEventKinds }).notNull().default('status'),
    /** The money it was about. */
    entryId: uuid().references(() => ledgerEntries.id),
    ...actorColumns,
    /** For the staff's eyes only. */
    note: text(),
    /** What changed in its goods or its price, a line for each. It names no person and no address. */
    summary: text(),
    /** Of the request that made it, to tell a resent one from another that reuses the key. */
    idempotencyKey: text(),
    requestFingerprint: text(),
    createdAt,
  },
  (table) => [
    check('order_events_kind_known', isOneOf(table.kind, orderEventKinds)),
    check('order_events_actor_known', namesAnActor(table)),
    index('order_events_by_order').on(table.orderId),
  ],
);
