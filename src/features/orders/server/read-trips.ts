import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Trip } from '#features/dispatch/contracts.ts';
import { standingReport } from '#features/dispatch/stop.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { childRows } from '#server/database/child-rows.ts';
import type { Database } from '#server/database/database.ts';
import { loads, stopReports, stops } from '#server/schema/loads.ts';
import { statusOf } from '../order-status.ts';
import type { Order } from '../order.ts';

const stopsBefore = sql`(select count(*) from ${stops} as earlier
  join orders as theirs on theirs.id = earlier.order_id
  where earlier.load_id = ${stops.loadId} and earlier.position < ${stops.position}
    and theirs.state = 'placed' and theirs.stage <> 'delivered'
    and coalesce((select outcome from ${stopReports} as report where report.stop_id = earlier.id
      order by sequence desc limit 1), 'undone') = 'undone')`.mapWith(Number);

interface Carriage {
  closedAt: Date | null;
  stopsBefore: number;
  reports: (typeof stopReports.$inferSelect)[];
}

/** Null once the order has moved on without the truck. */
function tripOf(order: Order, carriage: Carriage): Trip | null {
  const [status, report] = [statusOf(order), standingReport(carriage.reports)];
  const at = report?.happenedAt.toISOString() ?? '';
  if (report?.outcome === 'delivered')
    return { state: 'delivered', receivedBy: report.receivedBy, at };
  if (status === 'delivered' || status === 'cancelled') return null;
  if (!report) return { state: 'on_the_way', stopsBefore: carriage.stopsBefore };
  const wasSentAgain = carriage.closedAt !== null && status === 'shipped';
  return wasSentAgain ? null : { state: 'failed', reason: report.reason, at };
}

/** The last trip of each of these orders that has made one, by order id. */
export async function readTrips(
  db: Database,
  orders: readonly Order[],
): Promise<Map<string, Trip | null>> {
  const ids = orders.map(({ id }) => id);
  const reports = childRows(stopReports, eq(stopReports.stopId, stops.id), stopReports.sequence);
  const carriages = await db
    .select({ orderId: stops.orderId, closedAt: loads.closedAt, stopsBefore, reports })
    .from(stops)
    .innerJoin(loads, eq(loads.id, stops.loadId))
    .where(and(isAnyOf(stops.orderId, ids), isNotNull(loads.dispatchedAt)))
    .orderBy(loads.dispatchedAt);
  return new Map(
    orders.map((order) => {
      const last = carriages.findLast(({ orderId }) => orderId === order.id);
      return [order.id, last ? tripOf(order, last) : null];
    }),
  );
}
