import { sql } from 'drizzle-orm';
import { boolean, check, date, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { cents, createdAt, id } from './columns.ts';

/** A coupon's or the seller's. An order has one at most. */
export type OrderDiscount =
  | { kind: 'percent'; basisPoints: number }
  | { kind: 'amount'; cents: number }
  | { kind: 'free_freight' };

/** Its uses are not counted here: they are the orders that carry its code and are not cancelled. */
export const coupons = pgTable(
  'coupons',
  {
    id,
    code: text().notNull().unique(),
    discount: jsonb().$type<OrderDiscount>().notNull(),
    /** Both days count, on the shop's clock. Null leaves that end open. */
    firstDay: date(),
    lastDay: date(),
    /** Of the goods, before the coupon. */
    minimumCents: cents(),
    mostUses: integer(),
    mostUsesPerCustomer: integer(),
    isActive: boolean().notNull().default(true),
    createdAt,
  },
  (table) => [
    check('coupons_code_format', sql`${table.code} ~ '^[A-Z0-9-]{3,30}$'`),
    check('coupons_days_in_order', sql`${table.firstDay} <= ${table.lastDay}`),
    check(
      'coupons_limits_positive',
      sql`${table.minimumCents} > 0 and ${table.mostUses} > 0 and ${table.mostUsesPerCustomer} > 0`,
    ),
  ],
);
