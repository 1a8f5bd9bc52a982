import { eq } from 'drizzle-orm';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { lockOrder } from '#features/orders/server/lock-order.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { fingerprintOf } from '#server/fingerprint.ts';
import { stops } from '#server/schema/loads.ts';
import { orders } from '#server/schema/orders.ts';
import type { Load } from '../load.ts';
import { linesOf, paymentsAt, stopStateOf } from '../stop.ts';
import { readLoad } from './read-loads.ts';

/** One lock serves every load: a shop has few trucks, and an order moves between them. */
export async function lockLoad(tx: Transaction, id: string): Promise<Load> {
  await takeLock(tx, 'loads');
  return readLoad(tx, id);
}

/** For moving a whole load's goods: its customers, their orders and the stock, each kind at once. */
export async function lockLoadAndGoods(tx: Transaction, id: string): Promise<Load> {
  await takeLock(tx, 'loads');
  const carried = await tx
    .select({ orderId: orders.id, customerId: orders.customerId })
    .from(stops)
    .innerJoin(orders, eq(orders.id, stops.orderId))
    .where(eq(stops.loadId, id))
    .orderBy(orders.id);
  for (const customerId of carried.map((row) => row.customerId).toSorted())
    await takeLock(tx, `customer:${customerId}`);
  for (const { orderId } of carried) await lockOrder(tx, orderId);

  const load = await readLoad(tx, id);
  const lines = load.stops.flatMap(({ order }) => order.lines);
  await lockStock(
    tx,
    lines.flatMap(({ productId }) => productId ?? []),
  );
  return load;
}

/** Worked out, since an edit or a cancellation changes a load without touching its rows. */
export function versionOf(load: Load): string {
  const facts = load.stops.map((stop) => [
    stop.orderId,
    stop.order.customerAddress,
    stop.order.delivery?.day,
    linesOf(load, stop).map(({ id, quantity }) => [id, quantity]),
    stopStateOf(load, stop),
    paymentsAt(stop).map(({ id }) => id),
  ]);
  return fingerprintOf([load.name, facts]);
}

export function refuseStale(load: Load, version: string): void {
  if (version !== versionOf(load)) throw new ShopError('LOAD_CHANGED');
}
