import { sql, type SQL } from 'drizzle-orm';
import { check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { flagResolutions, paymentFlags } from '#lib/order-states.ts';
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
    /** Null while a flagged payment waits for the owner. */
    resolution: text({ enum: flagResolutions }),
    createdAt,
  },
  (table) => [
    // One transaction counts once, however often and in whatever letter case it is reported.
    uniqueIndex('payments_one_per_transaction').on(sql`lower(${table.transactionNsu})`),
    check('payments_amount_positive', sql`${table.amountCents} > 0`),
    check('payments_flag_known', isOneOf(table.flag, paymentFlags)),
    check('payments_resolution_known', isOneOf(table.resolution, flagResolutions)),
    index('payments_awaiting_owner')
      .on(table.orderId)
      .where(sql`${table.flag} is not null and ${table.resolution} is null`),
    index('payments_by_order').on(table.orderId),
  ],
);

export const awaitsOwner: SQL = sql`(${payments.flag} is not null and ${payments.resolution} is null)`;
