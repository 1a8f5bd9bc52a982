import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { products } from './catalog.ts';
import { foldedText, updatedAt } from './columns.ts';

/** The product that staff last chose for a way of asking. Nothing says who had asked. */
export const listCorrections = pgTable('list_corrections', {
  /** As `wordingOf` spells it, with no quantity. */
  wording: foldedText().primaryKey(),
  productId: uuid()
    .notNull()
    .references(() => products.id, { onDelete: 'cascade' }),
  updatedAt,
});
