import { and, eq, notInArray, sql } from 'drizzle-orm';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { changeStatus } from '#features/orders/server/change-status.ts';
import { sendPart } from '#features/orders/server/hand-over-part.ts';
import { lockOrder } from '#features/orders/server/lock-order.ts';
import { readOrder } from '#features/orders/server/read-orders.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { loads, stops } from '#server/schema/loads.ts';
import type { Stop } from '../load.ts';
import { leavesGoodsBehind, linesToLoad } from '../stop.ts';
import { newLinkExpiry } from './load-link.ts';
import { lockLoadAndGoods, refuseStale } from './lock-load.ts';
import { recordLoadChange } from './record-load-change.ts';

async function sendOff(tx: Transaction, stop: Stop, actor: Actor): Promise<void> {
  const order = await lockOrder(tx, stop.orderId);
  const lines = linesToLoad(stop).map(({ id, quantity }) => ({ lineId: id, quantity }));
  if (leavesGoodsBehind(stop)) await sendPart(tx, order, lines, { actor });
  else await changeStatus(tx, order, { status: 'shipped' }, actor);

  const slipId = (await readOrder(tx, order.id)).slips[order.slips.length]?.id;
  await tx.update(stops).set({ lines, slipId }).where(eq(stops.id, stop.id));
}

function namingOrder(error: unknown, { orderId }: Stop): unknown {
  if (!(error instanceof ShopError)) return error;
  return new ShopError(error.code, {
    message: `A carga não saiu. Pedido #${shortOrderId(orderId)}: ${error.message}`,
  });
}

/** Every stop's goods leave the stock, or none do. A second click finds it done. */
export async function dispatchLoad(
  tx: Transaction,
  id: string,
  version: string,
  actor: Actor,
): Promise<void> {
  const load = await lockLoadAndGoods(tx, id);
  if (load.dispatchedAt) return;
  refuseStale(load, version);
  if (load.stops.length === 0) throw new ShopError('LOAD_CHANGED');

  for (const stop of load.stops) {
    await sendOff(tx, stop, actor).catch((error: unknown) => {
      throw namingOrder(error, stop);
    });
  }
  const sent = load.stops.map((stop) => stop.id);
  await tx.delete(stops).where(and(eq(stops.loadId, id), notInArray(stops.id, sent)));
  await tx
    .update(loads)
    .set({ dispatchedAt: sql`clock_timestamp()`, linkExpiresAt: newLinkExpiry(load) })
    .where(eq(loads.id, id));
  const facts = { Pedidos: load.stops.map((stop) => `#${shortOrderId(stop.orderId)}`).join(', ') };
  await recordLoadChange(tx, load, { actor, action: 'load.dispatched', facts });
}
