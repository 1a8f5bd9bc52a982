import { and, eq, inArray, ne, notExists } from 'drizzle-orm';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { readOrders } from '#features/orders/server/read-orders.ts';
import { refuseImpossible } from '#features/orders/server/write-slip.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { loads, stops } from '#server/schema/loads.ts';
import { orders } from '#server/schema/orders.ts';
import type { NewLoad, Plan, PlannedStop } from '../admin-contracts.ts';
import type { LoadRow } from '../load.ts';
import { waitsForTruck } from '../stop.ts';
import { lockLoad, refuseStale } from './lock-load.ts';
import { carriesAnyOf, isPlanned, readLoads } from './read-loads.ts';
import { recordLoadChange } from './record-load-change.ts';

async function refuseUnloadable(
  tx: Transaction,
  loadId: string,
  planned: readonly PlannedStop[],
): Promise<void> {
  const ids = planned.map(({ orderId }) => orderId);
  const found = await readOrders(tx, isAnyOf(orders.id, ids));
  const others = await readLoads(tx, and(isPlanned, ne(loads.id, loadId), carriesAnyOf(tx, ids)));
  for (const { orderId, part } of planned) {
    const order = found.find(({ id }) => id === orderId);
    if (!order) throw new ShopError('ORDER_NOT_FOUND');
    const other = others.find((load) => load.stops.some((stop) => stop.orderId === orderId));
    if (other || !waitsForTruck(order)) {
      const obstacle = other ? `já está em "${other.name}"` : 'não está à espera de entrega';
      const message = `O pedido #${shortOrderId(orderId)} ${obstacle}.`;
      throw new ShopError('LOAD_CHANGED', { message });
    }
    if (part) await refuseImpossible(tx, order, { kind: 'handover', lines: part });
  }
}

async function writeStops(
  tx: Transaction,
  load: LoadRow,
  planned: readonly PlannedStop[],
  actor: Actor,
): Promise<void> {
  await refuseUnloadable(tx, load.id, planned);
  await tx.delete(stops).where(eq(stops.loadId, load.id));
  const rows = planned.map(({ orderId, part }, position) => ({
    loadId: load.id,
    orderId,
    position,
    lines: part,
  }));
  if (rows.length > 0) await tx.insert(stops).values(rows);
  else await tx.delete(loads).where(eq(loads.id, load.id));
  const facts = { Paradas: rows.length };
  await recordLoadChange(tx, load, { actor, action: 'load.planned', facts });
}

export async function createLoad(
  tx: Transaction,
  { day, stops: planned }: NewLoad,
  actor: Actor,
): Promise<LoadRow> {
  await takeLock(tx, 'loads');
  const taken = await tx.select({ name: loads.name }).from(loads).where(eq(loads.day, day));
  let number = taken.length + 1;
  while (taken.some(({ name }) => name === `Carga ${number}`)) number++;
  const row = { day, name: `Carga ${number}` };
  const load = onlyRow(await tx.insert(loads).values(row).returning());
  await writeStops(tx, load, planned, actor);
  return load;
}

export async function replanLoad(
  tx: Transaction,
  id: string,
  { version, name, stops: planned }: Plan,
  actor: Actor,
): Promise<void> {
  const load = await lockLoad(tx, id);
  if (load.dispatchedAt) throw new ShopError('LOAD_CHANGED', { message: 'Esta carga já saiu.' });
  refuseStale(load, version);
  await tx.update(loads).set({ name }).where(eq(loads.id, id));
  await writeStops(tx, load, planned, actor);
}

export async function leavePlannedLoads(tx: Transaction, orderId: string): Promise<void> {
  const planned = tx.select({ id: loads.id }).from(loads).where(isPlanned);
  await tx.delete(stops).where(and(eq(stops.orderId, orderId), inArray(stops.loadId, planned)));
}

/** Those whose orders were all moved to another day, or removed with the demo. */
export async function forgetEmptyLoads(db: Database): Promise<void> {
  const ownStops = db.select({ id: stops.id }).from(stops).where(eq(stops.loadId, loads.id));
  await db.delete(loads).where(notExists(ownStops));
}
