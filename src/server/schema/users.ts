import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { roles } from '#lib/permissions.ts';
import { createdAt, id, isOneOf } from './columns.ts';

/** Logins. Who the person is, and what they bought, belongs to their row in `customers`. */
export const users = pgTable(
  'users',
  {
    id,
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    createdAt,
  },
  (table) => [check('users_email_lower_case', sql`${table.email} = lower(${table.email})`)],
);

/** Staff. */
export const userRoles = pgTable(
  'user_roles',
  {
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: 'cascade' }),
    role: text({ enum: roles }).notNull(),
  },
  (table) => [check('user_roles_known', isOneOf(table.role, roles))],
);

/** The Auth.js cookie names one of these rows. Deleting the row signs that device out. */
export const sessions = pgTable(
  'sessions',
  {
    id,
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** Too short for an admin. A hash hides the length, so it is noted when the password is typed. */
    hasShortPassword: boolean().notNull().default(true),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    createdAt,
  },
  (table) => [index('sessions_by_user').on(table.userId)],
);

/** Only the hash is kept, so that a copy of the database opens no account. */
export const recoveryLinks = pgTable(
  'recovery_links',
  {
    tokenHash: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** Who made it to send by hand. Null: it went to the account's own e-mail. */
    issuerId: uuid().references(() => users.id, { onDelete: 'cascade' }),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index('recovery_links_by_user').on(table.userId)],
);
