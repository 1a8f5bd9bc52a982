import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** What each `Idempotency-Key` created. The request is kept only as a hash: it may name a person. */
export const creations = pgTable('creations', {
  /** A hash of who asked, the path and the key. */
  key: text().primaryKey(),
  bodyHash: text().notNull(),
  /** Null only inside the transaction that is creating it. */
  createdId: uuid(),
  createdAt,
});
