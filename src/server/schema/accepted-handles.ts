import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** InfiniteTags for which the provider has made a link. The simulator's word is never kept. */
export const acceptedHandles = pgTable(
  'accepted_handles',
  {
    handle: text().notNull(),
    /** Who accepted it, since a staging copy's word says nothing about the real provider. */
    apiUrl: text().notNull(),
    createdAt,
  },
  (table) => [primaryKey({ columns: [table.handle, table.apiUrl] })],
);
