import { pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** Steps of the opening checklist that only the owner can say are done. */
export const openingSteps = pgTable('opening_steps', {
  step: text().primaryKey(),
  createdAt,
});
