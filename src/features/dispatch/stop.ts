import { linesLeft } from '#features/orders/goods.ts';
import { stagesToDispatch, statusOf } from '#features/orders/order-status.ts';
import type { Line, Order } from '#features/orders/order.ts';
import { linesOn } from '#features/orders/slips.ts';
import { moneyOf, standingEntries, type LedgerEntry } from '#features/payments/ledger.ts';
import { loadStateOf, type LoadRow, type Report, type Stop } from './load.ts';

export type StopState = 'pending' | 'delivered' | 'failed' | 'cancelled';

/** A confirmed delivery with goods still in the shop. */
export function waitsForTruck({ state, stage, customerAddress, lines }: Order): boolean {
  const isInShop = state === 'placed' && stagesToDispatch.includes(stage);
  return isInShop && customerAddress !== null && linesLeft(lines).length > 0;
}

export function standingReport<Of extends Pick<Report, 'outcome'>>(
  reports: readonly Of[],
): Of | undefined {
  const last = reports.at(-1);
  return last?.outcome === 'undone' ? undefined : last;
}

/** Until its load is closed, a stop also follows what staff do on the order's own screen. */
export function stopStateOf(load: LoadRow, { order, reports }: Stop): StopState {
  const outcome = standingReport(reports)?.outcome;
  const status = loadStateOf(load) === 'out' ? statusOf(order) : null;
  if (outcome === 'delivered' || status === 'delivered') return 'delivered';
  if (outcome === 'failed') return 'failed';
  return status === 'cancelled' ? 'cancelled' : 'pending';
}

/** What a planned stop would take now. An edit may have left less than the part that was chosen. */
export function linesToLoad({ order, lines }: Pick<Stop, 'order' | 'lines'>): Line[] {
  const left = linesLeft(order.lines);
  const part = left.flatMap((line) => {
    const chosen = lines?.find(({ lineId }) => lineId === line.id);
    return chosen ? { ...line, quantity: Math.min(chosen.quantity, line.quantity) } : [];
  });
  return part.length > 0 ? part : left;
}

export function leavesGoodsBehind(stop: Pick<Stop, 'order' | 'lines'>): boolean {
  const taken = linesToLoad(stop);
  return linesLeft(stop.order.lines).some(
    ({ id, quantity }) => taken.find((line) => line.id === id)?.quantity !== quantity,
  );
}

export function linesOf(load: LoadRow, stop: Stop): Line[] {
  return load.dispatchedAt
    ? linesOn({ lines: stop.lines ?? [] }, stop.order.lines)
    : linesToLoad(stop);
}

/** What the driver has to ask for. An order on account is signed for instead. */
export function toCollectCents(order: Order): number {
  const isCollected = order.state === 'placed' && order.terms === 'on_delivery';
  return isCollected ? Math.max(0, moneyOf(order).balanceCents) : 0;
}

/** The payments taken at this stop that nobody has reversed. */
export function paymentsAt({ order, reports }: Stop): LedgerEntry[] {
  const ids = reports.flatMap(({ entryIds }) => entryIds);
  return standingEntries(order.ledger).filter(({ id }) => ids.includes(id));
}
