import { pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** When each piece of timed work that is done less often than the sweep last began. */
export const choreTurns = pgTable('chore_turns', {
  chore: text().primaryKey(),
  startedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
