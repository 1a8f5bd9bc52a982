import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { createdAt, id } from './columns.ts';
import { users } from './users.ts';

export const userAddresses = pgTable(
  'user_addresses',
  {
    id,
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    label: text().notNull(),
    recipientName: text().notNull(),
    phone: text().notNull(),
    zipCode: text().notNull(),
    street: text().notNull(),
    number: text().notNull(),
    complement: text(),
    neighborhood: text().notNull(),
    city: text().notNull(),
    state: text().notNull(),
    isDefault: boolean().notNull().default(false),
    createdAt,
  },
  (table) => [
    index('user_addresses_by_user').on(table.userId),
    uniqueIndex('user_addresses_one_default')
      .on(table.userId)
      .where(sql`${table.isDefault}`),
    check('user_addresses_zip_code_format', sql`${table.zipCode} ~ '^[0-9]{8}$'`),
    check('user_addresses_state_format', sql`${table.state} ~ '^[A-Z]{2}$'`),
  ],
);
