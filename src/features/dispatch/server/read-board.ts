import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { linesLeft } from '#features/orders/goods.ts';
import { detailOf } from '#features/orders/order-views.ts';
import { readDueDeliveries } from '#features/orders/server/read-load.ts';
import { readTrips } from '#features/orders/server/read-trips.ts';
import { sheetWarnings } from '#features/orders/sheet-warnings.ts';
import { dayOf } from '#lib/dates.ts';
import type { Config } from '#server/config.ts';
import { isWithinDays } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { loads, stops } from '#server/schema/loads.ts';
import type { Board, BoardLoad, OrderStop, WaitingDelivery } from '../admin-contracts.ts';
import { toCollectCents, waitsForTruck } from '../stop.ts';
import { carriesAnyOf, isOut, isPlanned, readLoads } from './read-loads.ts';
import { viewLoad, weigherFor } from './view-load.ts';

async function readWaiting(db: Database, day: string): Promise<WaitingDelivery[]> {
  const planned = await db
    .select({ orderId: stops.orderId })
    .from(stops)
    .innerJoin(loads, eq(loads.id, stops.loadId))
    .where(isPlanned);
  const waiting = (await readDueDeliveries(db, day)).filter(
    (order) => waitsForTruck(order) && !planned.some(({ orderId }) => orderId === order.id),
  );
  const [weigh, trips] = [await weigherFor(db, waiting), await readTrips(db, waiting)];
  return waiting.map((order) => {
    const detail = detailOf(order);
    return {
      order: detail,
      ...weigh(linesLeft(order.lines)),
      toCollectCents: toCollectCents(order),
      alerts: sheetWarnings(detail),
      lastTrip: trips.get(order.id) ?? null,
    };
  });
}

/**
 * Today's board also has every load that is out or was left unsent, so that none is forgotten, and
 * those closed today, so that none vanishes with its reckoning as it is closed.
 */
export async function readBoard(db: Database, config: Config, chosenDay?: string): Promise<Board> {
  const today = dayOf(new Date());
  const day = chosenDay ?? today;
  const isUnfinished = or(isOut, and(isNull(loads.closedAt), lt(loads.day, today)));
  const isOfToday = or(isUnfinished, isWithinDays(loads.closedAt, { from: today, to: today }));
  const found = await readLoads(db, or(eq(loads.day, day), day === today ? isOfToday : undefined));
  const views: BoardLoad[] = [];
  for (const load of found) if (load.stops.length > 0) views.push(await viewLoad(db, config, load));
  return { day, loads: views, waiting: await readWaiting(db, day) };
}

export async function readOrderStops(
  db: Database,
  config: Config,
  orderId: string,
): Promise<OrderStop[]> {
  const found: OrderStop[] = [];
  for (const load of await readLoads(db, carriesAnyOf(db, [orderId]))) {
    const own = load.stops.filter((stop) => stop.orderId === orderId);
    const {
      id,
      day,
      name,
      state,
      stops: views,
    } = await viewLoad(db, config, { ...load, stops: own });
    found.push(...views.map((stop) => ({ load: { id, day, name, state }, stop })));
  }
  return found;
}
