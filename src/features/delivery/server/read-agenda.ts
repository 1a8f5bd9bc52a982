import { and, between, eq, ne, sql } from 'drizzle-orm';
import { timeZone } from '#lib/dates.ts';
import type { Period } from '#lib/delivery.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { orderDueDay, orderItems, orders } from '#server/schema/orders.ts';
import { hasLimits, type Agenda } from '../capacity.ts';
import type { Capacity } from '../contracts.ts';

const dueDay = orderDueDay(orders);

/** What left with the truck still weighs on its day; a part handed over earlier does not. */
const carried = sql`${orderItems.quantity} - case when ${orders.stage} in ('on_the_way', 'delivered') then 0 else ${orderItems.handedOver} end`;

const wasNotDeliveredEarly = sql`coalesce(to_char(${orders.deliveredAt} at time zone ${timeZone}, 'YYYY-MM-DD') >= ${dueDay}, true)`;

/**
 * What these days, given in order, already hold. The bookings are the placed orders themselves, so
 * whatever cancels, moves or lightens an order frees its place with nothing more to write.
 */
export async function readAgenda(
  db: Database,
  capacity: Capacity,
  days: readonly string[],
  exceptOrderId?: string,
): Promise<Agenda> {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || !hasLimits(capacity)) return { capacity, bookings: [] };
  const bookings = await db
    .select({
      day: sql<string>`${dueDay}`,
      period: sql<Period | null>`${orders.delivery} ->> 'period'`,
      kilos: sql`coalesce(sum(round((${carried}) * ${products.weightKg}, 3)), 0)`.mapWith(Number),
    })
    .from(orders)
    .innerJoin(orderItems, eq(orderItems.orderId, orders.id))
    .leftJoin(
      products,
      and(eq(products.id, orderItems.productId), eq(products.unit, orderItems.unit)),
    )
    .where(
      and(
        between(dueDay, first, last),
        eq(orders.state, 'placed'),
        sql`${orders.delivery} ->> 'method' = 'delivery'`,
        wasNotDeliveredEarly,
        exceptOrderId ? ne(orders.id, exceptOrderId) : undefined,
      ),
    )
    .groupBy(orders.id);
  return { capacity, bookings };
}
