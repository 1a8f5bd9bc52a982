import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { createdAt, id } from './columns.ts';
import { customers } from './customers.ts';

export const customerAddresses = pgTable(
  'customer_addresses',
  {
    id,
    customerId: uuid()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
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
    index('customer_addresses_by_customer').on(table.customerId),
    uniqueIndex('customer_addresses_one_default')
      .on(table.customerId)
      .where(sql`${table.isDefault}`),
    check('customer_addresses_zip_code_format', sql`${table.zipCode} ~ '^[0-9]{8}$'`),
    check('customer_addresses_state_format', sql`${table.state} ~ '^[A-Z]{2}$'`),
  ],
);
