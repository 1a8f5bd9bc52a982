import { and, eq, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { readOrders } from '#features/orders/server/read-orders.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { loads, stopReports, stops } from '#server/schema/loads.ts';
import { orders } from '#server/schema/orders.ts';
import type { Load } from '../load.ts';
import { waitsForTruck } from '../stop.ts';

export const isPlanned: SQL = isNull(loads.dispatchedAt);
export const isOut: SQL | undefined = and(isNotNull(loads.dispatchedAt), isNull(loads.closedAt));

export function carriesAnyOf(db: Database, orderIds: readonly string[]): SQL {
  const theirs = db
    .select({ id: stops.loadId })
    .from(stops)
    .where(isAnyOf(stops.orderId, orderIds));
  return inArray(loads.id, theirs);
}

/**
 * A planned stop reserves nothing, so it just drops out when its order is cancelled, sent by hand
 * or turned into a pickup. Several statements: hold the loads' lock, or read from one snapshot.
 */
export async function readLoads(db: Database, condition: SQL | undefined): Promise<Load[]> {
  const rows = await db.select().from(loads).where(condition).orderBy(loads.day, loads.createdAt);
  if (rows.length === 0) return [];
  const loadIds = rows.map(({ id }) => id);
  const stopRows = await db
    .select()
    .from(stops)
    .where(isAnyOf(stops.loadId, loadIds))
    .orderBy(stops.position);
  const [stopIds, orderIds] = [stopRows.map(({ id }) => id), stopRows.map((stop) => stop.orderId)];
  const reports = await db
    .select()
    .from(stopReports)
    .where(isAnyOf(stopReports.stopId, stopIds))
    .orderBy(stopReports.sequence);
  const carried = await readOrders(db, isAnyOf(orders.id, orderIds));

  return rows.map((row) => ({
    ...row,
    stops: stopRows.flatMap((stop) => {
      const order = carried.find(({ id }) => id === stop.orderId);
      if (stop.loadId !== row.id || !order || !(row.dispatchedAt || waitsForTruck(order)))
        return [];
      return { ...stop, order, reports: reports.filter(({ stopId }) => stopId === stop.id) };
    }),
  }));
}

export async function readLoad(db: Database, id: string): Promise<Load> {
  const [load] = await readLoads(db, eq(loads.id, id));
  if (!load) throw new ShopError('LOAD_NOT_FOUND');
  return load;
}

export function inOneSnapshot<Result>(
  db: Database,
  read: (snapshot: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}
