import { sql } from 'drizzle-orm';
import { index, pgTable, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { id } from './columns.ts';
import { orders } from './orders.ts';

/** Each time a customer gave up a purchase, and the shop's answer: both are legal records. */
export const withdrawals = pgTable(
  'withdrawals',
  {
    id,
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    requestedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    reason: text(),
    closedAt: timestamp({ withTimezone: true }),
    answer: text(),
  },
  (table) => [
    index('withdrawals_by_order').on(table.orderId),
    uniqueIndex('withdrawals_one_open')
      .on(table.orderId)
      .where(sql`${table.closedAt} is null`),
  ],
);
