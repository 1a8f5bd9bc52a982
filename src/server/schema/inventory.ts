import { sql, type SQL } from 'drizzle-orm';
import { bigint, check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { products } from './catalog.ts';
import { actorColumns, createdAt, isOneOf, namesAnActor, quantity } from './columns.ts';
import { orders } from './orders.ts';

const movementKinds = ['count', 'reserve', 'release', 'dispatch', 'return'] as const;

/** Every product has a row, which orders and counts lock before they change it. */
export const stockLevels = pgTable(
  'stock_levels',
  {
    productId: uuid()
      .primaryKey()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** Null: untracked, and can always be bought. */
    onHand: quantity(),
    /** What placed orders have yet to hand over. Can pass `onHand`: a count that finds less on the shelf does not undo a sale. */
    reserved: quantity().notNull().default(0),
  },
  (table) => [
    check('stock_levels_not_negative', sql`${table.onHand} >= 0 and ${table.reserved} >= 0`),
  ],
);

export const stockMovements = pgTable(
  'stock_movements',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    productId: uuid()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    kind: text({ enum: movementKinds }).notNull(),
    onHandChange: quantity().notNull(),
    reservedChange: quantity().notNull(),
    orderId: uuid().references(() => orders.id),
    ...actorColumns,
    note: text(),
    createdAt,
  },
  (table) => [
    check('stock_movements_kind_known', isOneOf(table.kind, movementKinds)),
    check('stock_movements_actor_known', namesAnActor(table)),
    index('stock_movements_by_product').on(table.productId, table.id),
  ],
);

/** What can be bought now. Null: untracked. */
export const availableStock: SQL<number | null> = sql`
  case when ${stockLevels.reserved} > ${stockLevels.onHand} then 0
  else ${stockLevels.onHand} - ${stockLevels.reserved} end`.mapWith(Number);

/**
 * A product's stock level, to be joined `on true`. The limit makes it a look-up for each product:
 * left to choose, the planner reads all the stock.
 */
export const ownStock: SQL = sql`lateral (
  select * from ${stockLevels} where ${stockLevels.productId} = ${products.id} limit 1
) as ${stockLevels}`;
