import { bigint, check, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { actorColumns, createdAt, namesAnActor } from './columns.ts';

/** Only ever added to. A person is named by id alone, so anonymising has nothing to erase here. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    ...actorColumns,
    action: text().notNull(),
    /** No foreign key: an entry outlives the thing it is about. */
    subjectId: uuid(),
    subjectName: text(),
    details: jsonb().notNull(),
    createdAt,
  },
  (table) => [
    check('audit_entries_actor_known', namesAnActor(table)),
    index('audit_entries_by_actor').on(table.actorId, table.id),
  ],
);
