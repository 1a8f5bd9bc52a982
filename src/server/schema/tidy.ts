import {
  boolean,
  check,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { products } from './catalog.ts';
import { id, isOneOf } from './columns.ts';

const kinds = ['name', 'category', 'brand', 'family'] as const;
const kind = () => text({ enum: kinds }).notNull();

/** The one set of proposals under review, kept so that paging through it computes nothing. */
export const tidyReviews = pgTable('tidy_reviews', {
  id,
  /** Of all that the proposals were made from. */
  digest: text().notNull(),
});

export const tidyGroups = pgTable(
  'tidy_groups',
  {
    position: integer().primaryKey(),
    key: text().notNull(),
    kind: kind(),
    isSure: boolean().notNull(),
    /** The group as it was proposed, less its members. */
    proposal: json().notNull(),
  },
  (table) => [check('tidy_groups_kind_known', isOneOf(table.kind, kinds))],
);

/** No foreign keys: up to 200,000 rows are replaced at once, and are read joined to both tables. */
export const tidyMembers = pgTable(
  'tidy_members',
  {
    groupPosition: integer().notNull(),
    productId: uuid().notNull(),
    /** The readable name, or what tells it from the rest of its family. */
    wording: text(),
    /** The product's fields that the proposal rests on. */
    seen: json().notNull(),
  },
  (table) => [primaryKey({ columns: [table.groupPosition, table.productId] })],
);

/** What the owner has said of a group. It outlives the review, and holds for later products too. */
export const tidyGroupChoices = pgTable('tidy_group_choices', {
  key: text().primaryKey(),
  isTicked: boolean().notNull(),
  /** A category's path, a brand or a family's name, in place of the proposed one. */
  correction: text().array(),
});

/** What the owner has said of one product, which wins over what was said of its group. */
export const tidyProductChoices = pgTable(
  'tidy_product_choices',
  {
    kind: kind(),
    productId: uuid()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** The choice lapses when the product is no longer called this. */
    productName: text().notNull(),
    isTicked: boolean().notNull(),
    displayName: text(),
  },
  (table) => [
    primaryKey({ columns: [table.productId, table.kind] }),
    check('tidy_product_choices_kind_known', isOneOf(table.kind, kinds)),
  ],
);

/** How the owner wants a word of the imported names to be written. */
export const tidySpellings = pgTable('tidy_spellings', {
  written: text().primaryKey(),
  readable: text().notNull(),
});
