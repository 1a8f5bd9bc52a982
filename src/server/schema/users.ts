import { sql, type SQL } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { createdAt, folded, id, isOneOf, updatedAt } from './columns.ts';

const roles = ['admin'] as const;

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

/** What the admin's search looks in. A query must use this very expression to get its index. */
export function profileSearchText(profile: Record<'id' | 'fullName' | 'phone', AnyPgColumn>): SQL {
  return sql`(left(${profile.id}::text, 8) || ' ' || coalesce(${folded(profile.fullName)}, '') || ' ' || coalesce(${profile.phone}, ''))`;
}

export const profiles = pgTable(
  'profiles',
  {
    id: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: 'cascade' }),
    fullName: text(),
    phone: text(),
    documentNumber: text(),
    birthDate: date(),
    avatarUrl: text(),
    anonymisedAt: timestamp({ withTimezone: true }),
    createdAt,
    updatedAt,
  },
  (table) => [
    index('profiles_by_date').on(table.createdAt),
    index('profiles_by_name').on(folded(table.fullName)),
    index('profiles_search').using('gin', sql`${profileSearchText(table)} gin_trgm_ops`),
  ],
);

export const userRoles = pgTable(
  'user_roles',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    role: text({ enum: roles }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.role] }),
    check('user_roles_known', isOneOf(table.role, roles)),
  ],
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
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index('recovery_links_by_user').on(table.userId)],
);
