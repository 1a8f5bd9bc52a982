import { sql } from 'drizzle-orm';
import { boolean, check, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ZoneArea } from '#lib/delivery.ts';
import { cents, createdAt, id } from './columns.ts';

export const deliveryZones = pgTable(
  'delivery_zones',
  {
    id,
    name: text().notNull(),
    area: jsonb().$type<ZoneArea>().notNull(),
    feeCents: cents().notNull(),
    minimumCents: cents().notNull(),
    freeFromCents: cents(),
    /** The fee is charged for each trip or part of one. Null: once, whatever the weight. */
    kilosPerTrip: integer(),
    /** The dearest order that may be paid on delivery here. Null: none may. */
    payLaterUpToCents: cents(),
    leadDays: integer().notNull(),
    createdAt,
  },
  (table) => [
    check('delivery_zones_trip_positive', sql`${table.kilosPerTrip} > 0`),
    check('delivery_zones_not_negative', sql`${table.feeCents} >= 0 and ${table.leadDays} >= 0`),
  ],
);

/** One row, or none until the owner first saves. */
export const deliverySettings = pgTable(
  'delivery_settings',
  {
    isOnlyRow: boolean().primaryKey().default(true),
    worksSaturdays: boolean().notNull(),
    hasDelivery: boolean().notNull().default(true),
    hasPickup: boolean().notNull(),
    pickupAddress: text().notNull(),
    pickupInstructions: text().notNull(),
    pickupLeadDays: integer().notNull(),
    pickupPayLaterUpToCents: cents(),
    /** Local holidays, as `2027-01-20`, in order. */
    closedDates: jsonb().$type<string[]>().notNull().default([]),
    /** What the shop can deliver, in all zones together. Null: no limit. */
    deliveriesPerDay: integer(),
    kilosPerDay: integer(),
    deliveriesPerPeriod: integer(),
    kilosPerPeriod: integer(),
  },
  (table) => [check('delivery_settings_one_row', sql`${table.isOnlyRow}`)],
);
