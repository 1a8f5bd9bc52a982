import { sql } from 'drizzle-orm';
import {
  bigint,
  check,
  customType,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { actorColumns, createdAt, id, isOneOf, namesAnActor } from './columns.ts';
import { goodsSlips, type SlipLine } from './goods-slips.ts';
import { orders } from './orders.ts';

/** One trip of the truck: it is planned, dispatched, and closed when the driver is back. */
export const loads = pgTable(
  'loads',
  {
    id,
    day: date().notNull(),
    name: text().notNull(),
    dispatchedAt: timestamp({ withTimezone: true }),
    /** The driver's link is signed over this and is not stored. Null: there is no link. */
    linkExpiresAt: timestamp({ withTimezone: true }),
    closedAt: timestamp({ withTimezone: true }),
    /** What came back, in centavos by method. What the driver collected is in the ledger. */
    countedByMethod: jsonb().$type<Partial<Record<string, number>>>(),
    closingNote: text(),
    createdAt,
  },
  (table) => [
    check('loads_leave_first', sql`${table.closedAt} is null or ${table.dispatchedAt} is not null`),
    index('loads_by_day').on(table.day),
    index('loads_open')
      .on(table.day)
      .where(sql`${table.closedAt} is null`),
  ],
);

export const stops = pgTable(
  'stops',
  {
    id,
    loadId: uuid()
      .notNull()
      .references(() => loads.id, { onDelete: 'cascade' }),
    orderId: uuid()
      .notNull()
      .references(() => orders.id, { onDelete: 'cascade' }),
    position: integer().notNull(),
    /** What goes on the truck. Null, only until it leaves, is all that the order has in the shop. */
    lines: jsonb().$type<SlipLine[]>(),
    /** Of an order that leaves in parts: the slip that the dispatch wrote. */
    slipId: uuid().references(() => goodsSlips.id, { onDelete: 'set null' }),
  },
  (table) => [
    unique('stops_one_per_order').on(table.loadId, table.orderId),
    index('stops_by_order').on(table.orderId),
  ],
);

const stopOutcomes = ['delivered', 'failed', 'undone'] as const;

const failureReasons = [
  'absent',
  'address',
  'access',
  'refused',
  'unpaid',
  'time',
  'other',
] as const;
export type FailureReason = (typeof failureReasons)[number];

/** What happened at a stop. Rows are only ever added, and the last one stands. */
export const stopReports = pgTable(
  'stop_reports',
  {
    /** Made by the phone, so that a report which is sent twice is known. */
    id: uuid().primaryKey(),
    sequence: bigint({ mode: 'number' }).notNull().generatedByDefaultAsIdentity(),
    stopId: uuid()
      .notNull()
      .references(() => stops.id, { onDelete: 'cascade' }),
    outcome: text({ enum: stopOutcomes }).notNull(),
    receivedBy: text(),
    reason: text({ enum: failureReasons }),
    /** For the staff's eyes only. */
    note: text(),
    /** The payments that it put on the order's ledger. */
    entryIds: jsonb().$type<string[]>().notNull().default([]),
    /** With no signal, this is earlier than `createdAt`. */
    happenedAt: timestamp({ withTimezone: true }).notNull(),
    ...actorColumns,
    createdAt,
  },
  (table) => [
    check('stop_reports_outcome_known', isOneOf(table.outcome, stopOutcomes)),
    check('stop_reports_reason_known', isOneOf(table.reason, failureReasons)),
    check('stop_reports_actor_known', namesAnActor(table)),
    index('stop_reports_by_stop').on(table.stopId),
  ],
);

const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** Not in the photo store, all of which is public and none of which can be erased. */
export const stopPhotos = pgTable('stop_photos', {
  reportId: uuid()
    .primaryKey()
    .references(() => stopReports.id, { onDelete: 'cascade' }),
  jpeg: bytes().notNull(),
  createdAt,
});
