import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import {
  cents,
  createdAt,
  foldedText,
  id,
  isoMoment,
  isOneOf,
  lengthBetween,
  quantity,
  tsvector,
  updatedAt,
} from './columns.ts';

const maxPrice = sql.raw(String(MAX_PRICE_CENTS));
const pricingModes = ['margin', 'fixed'] as const;

/** From this quantity up, every unit costs this. */
export interface QuantityPrice {
  fromQuantity: number;
  unitPriceCents: number;
}

export const categories = pgTable(
  'categories',
  {
    id,
    parentId: uuid().references((): AnyPgColumn => categories.id),
    name: text().notNull(),
    slug: foldedText().notNull(),
    /** Active products, recounted by every write to the catalogue. */
    productCount: integer().notNull().default(0),
  },
  (table) => [
    unique('categories_slug_unique').on(table.parentId, table.slug).nullsNotDistinct(),
    unique('categories_parentage_unique').on(table.id, table.parentId),
    check('categories_name_length', lengthBetween(table.name, 1, 120)),
    check('categories_slug_format', sql`${table.slug} ~ '^[a-z0-9]+(-[a-z0-9]+)*$'`),
    check('categories_not_own_parent', sql`${table.parentId} <> ${table.id}`),
  ],
);

/** What a renamed, moved or merged category was called, so that old links and files still find it. */
export const formerCategoryNames = pgTable(
  'former_category_names',
  {
    parentId: uuid().references(() => categories.id, { onDelete: 'cascade' }),
    slug: foldedText().notNull(),
    categoryId: uuid()
      .notNull()
      .references(() => categories.id, { onDelete: 'cascade' }),
  },
  (table) => [
    unique('former_category_names_unique').on(table.parentId, table.slug).nullsNotDistinct(),
  ],
);

/** The same thing in other sizes, colours or voltages. Only its products can be bought. */
export const families = pgTable(
  'families',
  {
    id,
    name: text().notNull(),
    /** The parent's code or the handle by which files name it. */
    reference: text().unique(),
  },
  (table) => [check('families_name_length', lengthBetween(table.name, 1, 500))],
);

export const products = pgTable(
  'products',
  {
    id,
    reference: text().notNull().unique(),
    /** As imported or typed. */
    name: text().notNull(),
    /** A readable name for shoppers. Null: they see `name`. */
    displayName: text(),
    description: text(),
    categoryId: uuid().references(() => categories.id),
    subcategoryId: uuid(),
    familyId: uuid().references(() => families.id),
    brand: text(),
    brandSlug: foldedText(),
    unit: text().notNull(),
    quantityStep: quantity().notNull(),
    minimumQuantity: quantity(),
    /** The area that one box or can covers. */
    coverageSqm: quantity(),
    /** Of one selling unit. Null: unknown. */
    weightKg: quantity(),
    /** What one package holds: the 50 of a sack sold by the kg, or the pieces in a box. */
    packSize: quantity(),
    pricing: text({ enum: pricingModes }).notNull(),
    costCents: cents(),
    /** Null: the product exists but is not for sale. */
    priceCents: cents(),
    offerPriceCents: cents(),
    /** The first moment at which the offer no longer holds. */
    offerEndsAt: isoMoment(),
    /** By rising quantity. */
    quantityPrices: jsonb().$type<QuantityPrice[]>().notNull().default([]),
    imageUrl: text(),
    /** Those after the main one, which is `imageUrl`. */
    morePhotos: jsonb().$type<string[]>().notNull().default([]),
    ncm: text(),
    barcode: text(),
    isFeatured: boolean().notNull().default(false),
    isActive: boolean().notNull().default(true),
    isDemo: boolean().notNull().default(false),
    /** Read from the name, for the filters of lists. Null: the name is yet to be read. */
    sizes: text().array(),
    colour: text(),
    sortName: foldedText().notNull(),
    searchText: foldedText().notNull(),
    searchTerms: tsvector().notNull().default(''),
    /** How much its name says besides the thing. The plainest of equals is shown first. */
    nameLength: integer().notNull().default(0),
    /** Of the analyser that wrote `searchTerms`. */
    searchVersion: integer().notNull().default(0),
    /** In how many recent orders it is. The sweep recounts it; like price, it has no index. */
    timesSold: integer().notNull().default(0),
    createdAt,
    updatedAt,
  },
  (table) => [
    foreignKey({
      name: 'products_subcategory_in_category',
      columns: [table.subcategoryId, table.categoryId],
      foreignColumns: [categories.id, categories.parentId],
    }),
    check(
      'products_subcategory_has_category',
      sql`${table.subcategoryId} is null or ${table.categoryId} is not null`,
    ),
    check('products_reference_length', lengthBetween(table.reference, 1, 64)),
    check('products_name_length', lengthBetween(table.name, 1, 500)),
    check('products_display_name_length', lengthBetween(table.displayName, 1, 500)),
    check('products_description_length', lengthBetween(table.description, 1, 20_000)),
    check('products_brand_length', lengthBetween(table.brand, 1, 120)),
    check('products_unit_length', lengthBetween(table.unit, 1, 20)),
    check('products_barcode_length', lengthBetween(table.barcode, 1, 32)),
    check('products_image_url_length', lengthBetween(table.imageUrl, 1, 2000)),
    check('products_ncm_format', sql`${table.ncm} ~ '^[0-9]{8}$'`),
    check('products_step_positive', sql`${table.quantityStep} > 0`),
    check('products_minimum_positive', sql`${table.minimumQuantity} > 0`),
    check('products_coverage_positive', sql`${table.coverageSqm} > 0`),
    check('products_pack_size_positive', sql`${table.packSize} > 0`),
    check('products_weight_positive', sql`${table.weightKg} > 0`),
    check('products_offer_range', sql`${table.offerPriceCents} between 1 and ${maxPrice}`),
    check(
      'products_offer_ends',
      sql`(${table.offerPriceCents} is null) = (${table.offerEndsAt} is null)`,
    ),
    check('products_cost_range', sql`${table.costCents} between 1 and ${maxPrice}`),
    check('products_price_range', sql`${table.priceCents} between 1 and ${maxPrice}`),
    check('products_pricing_known', isOneOf(table.pricing, pricingModes)),
    check(
      'products_margin_needs_cost',
      sql`${table.pricing} = 'fixed' or (${table.costCents} is not null and ${table.priceCents} is not null)`,
    ),
    index('products_by_name').on(table.sortName),
    // Price has no index on purpose: see drizzle/0002_room_for_repricing.sql.
    index('products_by_category').on(table.categoryId, table.sortName),
    index('products_by_subcategory').on(table.subcategoryId, table.sortName),
    index('products_by_facet')
      .on(table.categoryId, table.subcategoryId, table.brandSlug, table.brand)
      .where(sql`${table.isActive}`),
    index('products_by_brand').on(table.brandSlug),
    index('products_by_family')
      .on(table.familyId)
      .where(sql`${table.familyId} is not null`),
    index('products_by_card')
      .on(table.familyId, table.categoryId, table.subcategoryId, table.brandSlug)
      .where(sql`${table.isActive} and ${table.familyId} is not null`),
    index('products_on_offer')
      .on(table.offerEndsAt)
      .where(sql`${table.offerEndsAt} is not null`),
    index('products_featured')
      .on(table.sortName)
      .where(sql`${table.isFeatured}`),
    index('products_search').using('gin', table.searchText.op('gin_trgm_ops')),
    index('products_by_terms').using('gin', table.searchTerms),
  ],
);
