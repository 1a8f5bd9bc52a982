import { sql } from 'drizzle-orm';
import { bigint, customType, index, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

const transactionId = customType<{ data: string }>({ dataType: () => 'xid8' });

/** Cache tags to purge, written by the same transaction as the change that outdates the pages. */
export const pagePurges = pgTable(
  'page_purges',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    tags: text().array().notNull(),
    /** Lets each local host find what was committed since it last looked. */
    writtenBy: transactionId()
      .notNull()
      .default(sql`pg_current_xact_id()`),
    /** When Netlify's CDN accepted the purge. */
    sentAt: timestamp({ withTimezone: true }),
    createdAt,
  },
  (table) => [
    index('page_purges_by_transaction').on(table.writtenBy),
    index('page_purges_by_sending').on(table.sentAt),
  ],
);
