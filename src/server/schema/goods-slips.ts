import { boolean, check, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt, id, isOneOf } from './columns.ts';
import { orders } from './orders.ts';

const slipKinds = ['handover', 'return'] as const;

export interface SlipLine {
  /** A line of which anything has left is never removed from its order. */
  lineId: string;
  quantity: number;
}

/** Each part of an order that left the shop on its own, or came back. */
export const goodsSlips = pgTable(
  'goods_slips',
  {
    id,
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    kind: text({ enum: slipKinds }).notNull(),
    lines: jsonb().$type<SlipLine[]>().notNull(),
    /** Whether returned goods went back on sale. */
    isRestocked: boolean().notNull().default(false),
    createdAt,
  },
  (table) => [
    check('goods_slips_kind_known', isOneOf(table.kind, slipKinds)),
    index('goods_slips_by_order').on(table.orderId),
  ],
);
