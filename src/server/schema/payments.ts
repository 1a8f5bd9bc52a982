import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { paymentFlags } from '#lib/order-states.ts';
import { cents, createdAt, id, isOneOf } from './columns.ts';
import { orders } from './orders.ts';

/** Every transaction the provider confirmed, whether or not it settled its order. */
export const payments = pgTable(
  'payments',
  {
    id,
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    transactionNsu: text().notNull(),
    invoiceSlug: text().notNull(),
    amountCents: cents().notNull(),
    /** What left the buyer's pocket: the amount plus any instalment fees. */
    paidAmountCents: cents().notNull(),
    installments: integer().notNull(),
    captureMethod: text().notNull(),
    flag: text({ enum: paymentFlags }),
    createdAt,
  },
  (table) => [
    // One transaction counts once, however often and in whatever letter case it is reported.
    uniqueIndex('payments_one_per_transaction').on(sql`lower(${table.transactionNsu})`),
    check('payments_amount_positive', sql`${table.amountCents} > 0`),
    check('payments_flag_known', isOneOf(table.flag, paymentFlags)),
    index('payments_by_order').on(table.orderId),
  ],
);
