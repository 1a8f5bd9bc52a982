import { bigint, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { createdAt, id } from './columns.ts';
import { orders } from './orders.ts';

/** A revoked key stays, so that the audit log can still name it. */
export const apiKeys = pgTable('api_keys', {
  id,
  name: text().notNull(),
  tokenHash: text().notNull().unique(),
  lastUsedAt: timestamp({ withTimezone: true }),
  revokedAt: timestamp({ withTimezone: true }),
  createdAt,
});

/** When price lists came lately, which is how the shop knows when to expect the next. */
export const listArrivals = pgTable('list_arrivals', {
  id,
  /** Why the file could not be read. Null: it could. */
  refusal: text(),
  createdAt,
});

/** The line in which the ERP gets orders. An order that changes goes to the back again. */
export const orderFeed = pgTable('order_feed', {
  orderId: uuid()
    .primaryKey()
    .references(() => orders.id, { onDelete: 'cascade' }),
  position: bigint({ mode: 'number' }).notNull().unique(),
  /** The order's `updatedAt` when it took this position. */
  seenUpdatedAt: timestamp({ withTimezone: true }).notNull(),
});
