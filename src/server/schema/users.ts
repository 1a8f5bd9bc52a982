import { sql } from 'drizzle-orm';
import {
  check,
  date,
  index,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { createdAt, id, isOneOf, updatedAt } from './columns.ts';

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
  (table) => [index('profiles_by_date').on(table.createdAt)],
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
    expiresAt: timestamp({ withTimezone: true }).notNull(),
    createdAt,
  },
  (table) => [index('sessions_by_user').on(table.userId)],
);
