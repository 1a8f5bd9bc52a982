import { and, inArray } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import { recordExport } from '#features/audit/server/record.ts';
import { formatDay } from '#lib/dates.ts';
import type { Actor } from '#server/actor.ts';
import { isWithinDays } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { OrderExport } from '../admin-contracts.ts';
import { toOrderCsv } from '../order-csv.ts';
import { detailOf } from '../order-views.ts';
import { ordersMatching } from './order-filters.ts';
import { readOrders } from './read-orders.ts';

/** A Netlify function may answer with 6 MB at most. */
const MOST_ROWS = 12_000;

/** Oldest first. */
export async function exportOrders(
  db: Database,
  request: OrderExport,
  actor: Actor,
): Promise<string> {
  const isWanted = and(ordersMatching(request), isWithinDays(orders.createdAt, request));
  const wanted = db.select({ id: orders.id }).from(orders).where(isWanted);
  const rowCount = await db.$count(orderItems, inArray(orderItems.orderId, wanted));
  if (rowCount > MOST_ROWS) throw new ShopError('EXPORT_TOO_LARGE');

  const exported = (await readOrders(db, isWanted)).map(detailOf);
  // The filters are left out: a search is often a customer's name or phone.
  const details = listed({
    Período: `${formatDay(request.from)} a ${formatDay(request.to)}`,
    Pedidos: exported.length,
  });
  await recordExport(db, { actor, action: 'order.exported', details });
  return toOrderCsv(exported);
}
