import { pgTable, text } from 'drizzle-orm/pg-core';
import { id, updatedAt } from './columns.ts';

export const pageContents = pgTable('page_contents', {
  id,
  pageKey: text().notNull().unique(),
  title: text().notNull(),
  /** Markdown. */
  content: text().notNull(),
  metaDescription: text().notNull(),
  updatedAt,
});
