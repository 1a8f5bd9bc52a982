import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** Orçamentos: a cart as it was priced on one day, under a code short enough to type from paper. */
export const estimates = pgTable(
  'estimates',
  { code: text().primaryKey(), content: jsonb().notNull(), createdAt },
  (table) => [index('estimates_by_date').on(table.createdAt)],
);
