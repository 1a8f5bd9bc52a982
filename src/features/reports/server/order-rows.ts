import { sql, type SQL } from 'drizzle-orm';
import { isNotQuote } from '#features/orders/server/order-filters.ts';
import { returnedCentsOfLine } from '#features/orders/server/returned-goods.ts';
import { isWithinDays } from '#server/database/clock.ts';
import { goodsSlips } from '#server/schema/goods-slips.ts';
import { ledgerEntries, ledgerSums } from '#server/schema/ledger.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { Period } from '../admin-contracts.ts';
import type { OrderFigure } from '../figures.ts';

const isAwaiting = sql`(${orders.state} = 'placed' and ${orders.stage} = 'unconfirmed')`;

/** A checkout that was never paid sold nothing, and will soon expire. */
export const isSale: SQL = sql`(${orders.state} = 'placed' and not ${isAwaiting})`;

/** What came back unfit for sale was still bought by the shop, so only these units lose their cost. */
const restocked = sql`case when ${orderItems.returned} = 0 then 0 else (
  select coalesce(sum((line ->> 'quantity')::numeric), 0)
  from ${goodsSlips}, jsonb_array_elements(${goodsSlips.lines}) as line
  where ${goodsSlips.orderId} = ${orderItems.orderId} and ${goodsSlips.isRestocked}
    and line ->> 'lineId' = ${orderItems.id}::text) end`;

const keptByCustomer = sql`${orderItems.subtotalCents} - ${orderItems.discountCents} - ${returnedCentsOfLine}`;

/** What the figures below are worked out from, to follow `from orders`. */
export const orderWorkings: SQL = sql`
  cross join lateral (
    select coalesce(sum(${returnedCentsOfLine}), 0) as returned,
      coalesce(sum(${keptByCustomer}), 0) as goods,
      coalesce(sum(${keptByCustomer}) filter (where ${orderItems.costCents} is not null), 0) as costed,
      coalesce(sum(round(${orderItems.costCents} * (${orderItems.quantity} - ${restocked}))), 0) as cost
    from ${orderItems} where ${orderItems.orderId} = ${orders.id}) as lines
  cross join lateral (
    select least(${ledgerSums.waived}, ${orders.totalCents} - lines.returned) as rebate, ${ledgerSums.net} as paid
    from ${ledgerEntries} where ${ledgerEntries.orderId} = ${orders.id}) as ledger`;

const sold = sql`(${orders.totalCents} - lines.returned - ledger.rebate)`;

// A rebate comes off the goods before the freight, and off each kind of line in proportion.
const goodsSold = sql`greatest(0, lines.goods - ledger.rebate)`;
const costed = sql`coalesce(round(${goodsSold} * lines.costed / nullif(lines.goods, 0)), 0)`;

const when = (condition: SQL, cents: SQL): SQL =>
  sql`case when ${condition} then ${cents} else 0 end`;

/** Both the screen and the spreadsheet read these, so they cannot disagree. */
export const figuresOfOrder: Record<OrderFigure, SQL> = {
  goodsCents: when(isSale, sql`${orders.subtotalCents}`),
  discountCents: when(isSale, sql`${orders.discountCents}`),
  shippingCents: when(isSale, sql`${orders.shippingCents}`),
  returnedCents: when(isSale, sql`lines.returned`),
  rebateCents: when(isSale, sql`ledger.rebate`),
  soldCents: when(isSale, sold),
  paidCents: when(isSale, sql`ledger.paid`),
  toCollectCents: when(isSale, sql`greatest(0, ${sold} - ledger.paid)`),
  toRefundCents: when(isSale, sql`greatest(0, ledger.paid - ${sold})`),
  costedCents: when(isSale, costed),
  costCents: when(isSale, sql`lines.cost`),
  marginCents: when(isSale, sql`${costed} - lines.cost`),
  uncostedCents: when(isSale, sql`${goodsSold} - ${costed}`),
  awaitingCents: when(isAwaiting, sql`${orders.totalCents}`),
  cancelledCents: when(sql`${orders.state} = 'cancelled'`, sql`${orders.totalCents}`),
};

export function isPlacedIn(period: Period): SQL {
  return sql`${isNotQuote} and ${isWithinDays(orders.createdAt, period)}`;
}
