import { sql, type SQL } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  text,
  timestamp,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { cents, createdAt, folded, searchedName, id, updatedAt } from './columns.ts';
import { users } from './users.ts';

/** What the admin's search looks in. A query must use this very expression to get its index. */
export function customerSearchText(
  customer: Record<'id' | 'fullName' | 'phone' | 'email' | 'documentNumber', AnyPgColumn>,
): SQL {
  return sql`(left(${customer.id}::text, 8) || ' ' || coalesce(${searchedName(customer.fullName)}, '') || ' ' || coalesce(${customer.email}, '') || ' ' || coalesce(${customer.phone}, '') || ' ' || lower(coalesce(${customer.documentNumber}, '')))`;
}

/** Whoever buys, with or without a login. Every login has one, staff's included. */
export const customers = pgTable(
  'customers',
  {
    id,
    /** The login. A sign-up gives both rows one id, but only this column says they belong together. */
    userId: uuid()
      .unique('customers_one_per_login')
      .references(() => users.id),
    fullName: text(),
    phone: text(),
    /** Of a customer with no login. Not unique: an address that was only typed proves nothing. */
    email: text(),
    documentNumber: text(),
    birthDate: date(),
    avatarUrl: text(),
    /** The most that they may owe on account. Null: they do not buy on account. */
    creditLimitCents: cents(),
    /** The day of the month on which they pay it. */
    dueDay: integer(),
    /** Made up for the demo shop. */
    isDemo: boolean().notNull().default(false),
    /** Off the list price of whatever they buy. */
    discountBasisPoints: integer().notNull().default(0),
    /** Only staff read it. */
    note: text(),
    /** Since when they can place no order. */
    blockedAt: timestamp({ withTimezone: true }),
    anonymisedAt: timestamp({ withTimezone: true }),
    createdAt,
    updatedAt,
  },
  (table) => [
    check('customers_one_email', sql`${table.userId} is null or ${table.email} is null`),
    check('customers_email_lower_case', sql`${table.email} = lower(${table.email})`),
    check(
      'customers_credit_has_a_due_day',
      sql`(${table.creditLimitCents} is null) = (${table.dueDay} is null) and ${table.creditLimitCents} > 0 and ${table.dueDay} between 1 and 31`,
    ),
    check('customers_discount_range', sql`${table.discountBasisPoints} between 0 and 10000`),
    index('customers_by_date').on(table.createdAt),
    index('customers_by_name').on(folded(table.fullName)),
    index('customers_search').using('gin', sql`${customerSearchText(table)} gin_trgm_ops`),
  ],
);

/** The login's, or else the record's own. Left join `users` to read it. */
export const customerEmail: SQL<string | null> = sql`coalesce(${users.email}, ${customers.email})`;

/** Where a record went when it was merged, so that its links and its audit entries still lead to someone. */
export const mergedCustomers = pgTable('merged_customers', {
  formerId: uuid().primaryKey(),
  customerId: uuid()
    .notNull()
    .references(() => customers.id, { onDelete: 'cascade' }),
});

/** A link that joins a login to a record, one at a time. Only its hash is kept. */
export const customerInvitations = pgTable('customer_invitations', {
  customerId: uuid()
    .primaryKey()
    .references(() => customers.id, { onDelete: 'cascade' }),
  tokenHash: text().notNull().unique(),
  expiresAt: timestamp({ withTimezone: true }).notNull(),
});
