import { pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** Stored photos that nothing shows, and since when. They are deleted if that lasts. */
export const unusedPhotos = pgTable('unused_photos', {
  hash: text().primaryKey(),
  since: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
