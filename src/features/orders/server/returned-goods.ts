import { sql, type SQL } from 'drizzle-orm';
import { orderItems, orders } from '#server/schema/orders.ts';

const { subtotalCents, discountCents, returned, quantity } = orderItems;

/** `paidFor` of returns.ts, in SQL, for what came back of the line in the row. */
export const returnedCentsOfLine: SQL = sql`div(2 * (${subtotalCents} - ${discountCents}) * ${returned} + ${quantity}, 2 * ${quantity})`;

export const returnedCentsOfOrder: SQL = sql`(select coalesce(sum(${returnedCentsOfLine}), 0)
  from ${orderItems} where ${orderItems.orderId} = ${orders.id})`;
