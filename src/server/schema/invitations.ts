import { check, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { roles } from '#lib/permissions.ts';
import { createdAt, id, isOneOf } from './columns.ts';
import { users } from './users.ts';

/** Links that make their holder staff, once. Only the hash is kept, as for a recovery link. */
export const staffInvitations = pgTable(
  'staff_invitations',
  {
    id,
    tokenHash: text().notNull().unique(),
    /** Whom it is meant for, so that the owner can tell one link from another. */
    name: text().notNull(),
    role: text({ enum: roles }).notNull(),
    issuerId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    createdAt,
  },
  (table) => [check('staff_invitations_role_known', isOneOf(table.role, roles))],
);
