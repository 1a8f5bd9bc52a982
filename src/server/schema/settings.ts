import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { id, updatedAt } from './columns.ts';

export const siteSettings = pgTable('site_settings', {
  id,
  settingGroup: text().notNull(),
  settingKey: text().notNull().unique(),
  settingValue: text().notNull(),
  label: text().notNull(),
  /** Made up for the demo shop, and not changed since. */
  isDemo: boolean().notNull().default(false),
  updatedAt,
});
