import { sql, type SQL } from 'drizzle-orm';
import { orderItems, orders } from '#server/schema/orders.ts';

const { subtotalCents, discountCents, returned, quantity } = orderItems;

/**
 * `paidFor` of returns.ts, in SQL, for what came back of the line in the row. Most lines have no
 * return, and a report is spared their division.
 */
export const returnedCentsOfLine: SQL = sql`(case when ${returned} = 0 then 0
  else div(2 * (${subtotalCents} - ${discountCents}) * ${returned} + ${quantity}, 2 * ${quantity}) end)`;

export const returnedCentsOfOrder: SQL = sql`(select coalesce(sum(${returnedCentsOfLine}), 0)
  from ${orderItems} where ${orderItems.orderId} = ${orders.id})`;
