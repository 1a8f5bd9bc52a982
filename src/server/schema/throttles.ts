import { integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** Attempts counted in a window. In the database because functions share no memory. */
export const throttles = pgTable('throttles', {
  /** A hash of the limit's name and of whom it counts, so that no address is kept in the clear. */
  key: text().primaryKey(),
  attempts: integer().notNull(),
  endsAt: timestamp({ withTimezone: true }).notNull(),
});
