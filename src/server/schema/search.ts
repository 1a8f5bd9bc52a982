import { index, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { createdAt, foldedText, id } from './columns.ts';

/** Every word of the catalogue, for correcting a query before any product is read. */
export const searchWords = pgTable(
  'search_words',
  {
    word: foldedText().primaryKey(),
    sound: foldedText().notNull(),
    start: foldedText().notNull(),
    ending: foldedText().notNull(),
  },
  (table) => [
    index('search_words_by_start').on(table.start),
    index('search_words_by_ending').on(table.ending),
  ],
);

/** The owner's own synonyms: each name of a row finds all the others. */
export const searchSynonyms = pgTable('search_synonyms', {
  id,
  names: text().array().notNull(),
  createdAt,
});

/** Searches that no product matched in full. */
export const missedSearches = pgTable('missed_searches', {
  id,
  /** Folded, so that one search in many spellings is one row. */
  key: foldedText().notNull().unique(),
  search: text().notNull(),
  times: integer().notNull().default(1),
  lastAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
