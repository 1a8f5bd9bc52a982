import { isDeepStrictEqual } from 'node:util';
import { eq, sql } from 'drizzle-orm';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { bringBack } from '#features/orders/server/bring-back.ts';
import { lockOrder } from '#features/orders/server/lock-order.ts';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatMoney } from '#lib/money.ts';
import { storedActor, type Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { loads, stopReports } from '#server/schema/loads.ts';
import type { Closing } from '../admin-contracts.ts';
import { loadStateOf, type Load, type Stop } from '../load.ts';
import { outcomeOf } from '../outcome.ts';
import { standingReport, stopStateOf } from '../stop.ts';
import { takingsOf, type Taking } from '../takings.ts';
import { lockLoadAndGoods, refuseStale } from './lock-load.ts';
import { recordLoadChange } from './record-load-change.ts';

function refuseUnreported(load: Load): void {
  const pending = load.stops.filter((stop) => stopStateOf(load, stop) === 'pending');
  if (pending.length === 0) return;
  const numbers = pending.map(({ orderId }) => `#${shortOrderId(orderId)}`).join(', ');
  throw new ShopError('LOAD_CHANGED', { message: `Falta registrar a entrega de ${numbers}.` });
}

function factOf({ method, collectedCents, countedCents }: Taking): [string, string] {
  const figures = `${formatMoney(countedCents)} de ${formatMoney(collectedCents)}`;
  return [paymentMethodLabel(method), figures];
}

/** A closed load no longer follows its orders, so what they said of a stop is written down. */
async function settleStop(tx: Transaction, load: Load, stop: Stop, actor: Actor): Promise<void> {
  const outcome = stopStateOf(load, stop) === 'delivered' ? 'delivered' : 'failed';
  if (standingReport(stop.reports)?.outcome !== outcome) {
    const happenedAt = stop.order.deliveredAt ?? new Date();
    const report = { id: crypto.randomUUID(), stopId: stop.id, outcome, happenedAt } as const;
    await tx.insert(stopReports).values({ ...report, ...storedActor(actor) });
  }
  if (outcome === 'delivered') return;
  const carried = { lines: stop.lines ?? [], slipId: stop.slipId };
  await bringBack(tx, await lockOrder(tx, stop.orderId), carried, actor);
}

/**
 * The evening: undelivered goods go back on the shelf, and what came back in money is noted. A
 * difference is between the shop and its driver, so it changes no customer's balance.
 */
export async function closeLoad(
  tx: Transaction,
  id: string,
  { version, countedCents, note }: Closing,
  actor: Actor,
): Promise<void> {
  const load = await lockLoadAndGoods(tx, id);
  const isRepeat =
    isDeepStrictEqual(load.countedByMethod, countedCents) && load.closingNote === (note ?? null);
  if (isRepeat) return;
  if (loadStateOf(load) !== 'out') throw new ShopError('LOAD_NOT_OUT');
  refuseStale(load, version);
  refuseUnreported(load);

  const outcomes = load.stops.map((stop) => outcomeOf(load, stop));
  const takings = takingsOf(outcomes, countedCents);
  if (!note && takings.some((each) => each.collectedCents !== each.countedCents)) {
    throw refusalOfFields([{ field: 'note', message: 'Os valores não batem. Anote o motivo.' }]);
  }

  for (const stop of load.stops) await settleStop(tx, load, stop, actor);
  await tx
    .update(loads)
    .set({ closedAt: sql`now()`, countedByMethod: countedCents, closingNote: note })
    .where(eq(loads.id, id));
  const facts = Object.fromEntries(takings.map(factOf));
  await recordLoadChange(tx, load, { actor, action: 'load.closed', facts });
}
