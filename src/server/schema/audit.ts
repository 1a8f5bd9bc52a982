import { bigint, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';
import { users } from './users.ts';

/** Only ever added to. A person is named by id alone, so anonymising has nothing to erase here. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    /** Null: the command line. */
    actorId: uuid().references(() => users.id),
    action: text().notNull(),
    /** No foreign key: an entry outlives the thing it is about. */
    subjectId: uuid(),
    subjectName: text(),
    details: jsonb().notNull(),
    createdAt,
  },
  (table) => [index('audit_entries_by_actor').on(table.actorId, table.id)],
);
