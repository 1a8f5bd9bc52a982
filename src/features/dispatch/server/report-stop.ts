import { and } from 'drizzle-orm';
import { linesLeft } from '#features/orders/goods.ts';
import type { Order, OrderRow } from '#features/orders/order.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import { lockOrder, lockOrderAndCustomer } from '#features/orders/server/lock-order.ts';
import { recordPayment } from '#features/payments/server/record-payment.ts';
import { reverseEntry } from '#features/payments/server/reverse-entry.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import { storedActor, type Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { stopReports } from '#server/schema/loads.ts';
import type { NewReport } from '../contracts.ts';
import { loadStateOf, type Load, type Stop } from '../load.ts';
import { failureLabels } from '../stop-labels.ts';
import { paymentsAt, standingReport } from '../stop.ts';
import { carriesAnyOf, isOut, readLoads } from './read-loads.ts';

export interface Reporter {
  actor: Actor;
  /** Throws if this reporter may not replace what stands at the stop. */
  checkReplacing: (stop: Stop, reversesMoney: boolean) => void;
}

export function hasReport(load: Load, id: string): boolean {
  return load.stops.some(({ reports }) => reports.some((report) => report.id === id));
}

async function hasOtherGoodsOut(tx: Transaction, { id, orderId }: Stop): Promise<boolean> {
  const out = await readLoads(tx, and(isOut, carriesAnyOf(tx, [orderId])));
  return out
    .flatMap((load) => load.stops)
    .filter((stop) => stop.orderId === orderId && stop.id !== id)
    .some(({ reports }) => standingReport(reports)?.outcome !== 'delivered');
}

/** An order is delivered with its last goods. What staff marked after a failed visit stands. */
async function stageAfter(
  tx: Transaction,
  stop: Stop,
  { state, stage, lines, deliveredAt }: Order,
  { outcome, happenedAt }: { outcome: NewReport['outcome']; happenedAt: Date },
): Promise<Partial<OrderRow>> {
  if (state !== 'placed') return {};
  if (outcome === 'delivered') {
    const isWhole = linesLeft(lines).length === 0 && !(await hasOtherGoodsOut(tx, stop));
    return isWhole && stage !== 'delivered' ? { stage: 'delivered', deliveredAt: happenedAt } : {};
  }
  const isDenied =
    standingReport(stop.reports)?.outcome === 'delivered' ||
    (outcome === 'failed' && deliveredAt !== null && deliveredAt <= happenedAt);
  return stage === 'delivered' && isDenied ? { stage: 'on_the_way', deliveredAt: null } : {};
}

function hasSameMoney(stop: Stop, report: NewReport): boolean {
  const describe = (payments: readonly { method: string | null; amountCents: number }[]): string =>
    payments
      .map(({ method, amountCents }) => `${method} ${amountCents}`)
      .toSorted()
      .join();
  return report.outcome === 'delivered' && describe(report.payments) === describe(paymentsAt(stop));
}

/** Money that was taken is recorded even if the order was paid or cancelled meanwhile: it is owed back. */
async function takePayments(
  tx: Transaction,
  { orderId, order }: Stop,
  report: NewReport,
  actor: Actor,
): Promise<string[]> {
  if (report.outcome !== 'delivered') return [];
  if (sumCents(report.payments.map(({ amountCents }) => amountCents)) > order.totalCents) {
    const message = `O valor recebido passa do total do pedido, que é ${formatMoney(order.totalCents)}. Desconte o troco.`;
    throw new ShopError('INVALID_INPUT', { message });
  }
  const entries = report.payments.map((payment) => ({ ...payment, id: crypto.randomUUID() }));
  for (const entry of entries)
    await recordPayment(tx, await lockOrder(tx, orderId), entry, { actor, note: report.note });
  return entries.map(({ id }) => id);
}

/**
 * Records what happened at a stop, in place of what stood there, whose money is reversed if it
 * differs. Goods that were not delivered stay off the stock until the load is closed. Hold the
 * loads' lock.
 */
export async function reportStop(
  tx: Transaction,
  load: Load,
  report: NewReport,
  { actor, checkReplacing }: Reporter,
): Promise<Stop> {
  if (loadStateOf(load) !== 'out') throw new ShopError('LOAD_NOT_OUT');
  const found = load.stops.find(({ id }) => id === report.stopId);
  if (!found) throw new ShopError('NOT_FOUND');
  if ((found.reports.at(-1)?.id ?? null) !== report.follows) throw new ShopError('STOP_CHANGED');
  const { orderId } = found;
  const stop = { ...found, order: await lockOrderAndCustomer(tx, orderId) };
  const keepsMoney = hasSameMoney(stop, report);
  const mistaken = keepsMoney ? [] : paymentsAt(stop);
  if (standingReport(stop.reports)) checkReplacing(stop, mistaken.length > 0);
  else if (report.outcome === 'undone') throw new ShopError('STOP_CHANGED');

  for (const { id: entryId } of mistaken) {
    const reversal = { entryId, reason: 'Registro da entrega corrigido' };
    await reverseEntry(tx, await lockOrder(tx, orderId), reversal, actor);
  }
  const entryIds = keepsMoney ? [] : await takePayments(tx, stop, report, actor);

  const { outcome, ageSeconds } = report;
  const happenedAt = new Date(Math.max(Date.now() - ageSeconds * 1000, Number(load.dispatchedAt)));
  const stored = await tx
    .insert(stopReports)
    .values({ ...report, entryIds, happenedAt, ...storedActor(actor) })
    .onConflictDoNothing()
    .returning({ id: stopReports.id });
  if (stored.length === 0) throw new ShopError('KEY_REUSED');

  const order = await lockOrder(tx, orderId);
  await changeOrder(tx, order, {
    kind: `stop_${outcome}`,
    set: await stageAfter(tx, stop, order, { outcome, happenedAt }),
    summary: report.outcome === 'failed' ? failureLabels[report.reason] : undefined,
    actor,
  });
  return stop;
}
