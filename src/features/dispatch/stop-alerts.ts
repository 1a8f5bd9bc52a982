import { detailOf } from '#features/orders/order-views.ts';
import { sheetWarnings } from '#features/orders/sheet-warnings.ts';
import { moneyOf } from '#features/payments/ledger.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import type { LoadRow, Stop } from './load.ts';
import { linesOf, paymentsAt, standingReport, stopStateOf, toCollectCents } from './stop.ts';

function undoneCents(stop: Stop): number {
  const ids = stop.reports.flatMap(({ entryIds }) => entryIds);
  const reported = stop.order.ledger.filter(({ id }) => ids.includes(id));
  const amountsOf = (entries: typeof reported) => entries.map(({ amountCents }) => amountCents);
  return sumCents(amountsOf(reported)) - sumCents(amountsOf(paymentsAt(stop)));
}

/** Without it, the goods look short at the door and the sum to collect looks too high. */
export function partNote(load: LoadRow, stop: Stop): string | null {
  const carried = linesOf(load, stop);
  const isWhole = stop.order.lines.every(
    ({ id, quantity }) => (carried.find((line) => line.id === id)?.quantity ?? 0) === quantity,
  );
  if (isWhole) return null;
  const sum = toCollectCents(stop.order) > 0 ? ' O valor a cobrar é do pedido inteiro.' : '';
  return `Só parte do pedido vai nesta carga.${sum}`;
}

/** What staff must know of a stop: before it is made, the order's warnings; after, what is amiss. */
export function alertsAbout(load: LoadRow, stop: Stop): string[] {
  const { order } = stop;
  const state = stopStateOf(load, stop);
  const isDelivered = state === 'delivered';
  const [owedCents, undone] = [toCollectCents(order), undoneCents(stop)];
  const { balanceCents } = moneyOf(order);
  const alerts = [
    ...(state === 'pending' || state === 'cancelled' ? sheetWarnings(detailOf(order)) : []),
    state === 'pending' && partNote(load, stop),
    isDelivered && order.state === 'cancelled' && 'Foi entregue, mas o pedido está cancelado.',
    isDelivered &&
      standingReport(stop.reports)?.outcome === 'failed' &&
      'O motorista não entregou, mas depois o pedido foi marcado como entregue.',
    isDelivered && owedCents > 0 && `Falta receber ${formatMoney(owedCents)}.`,
    order.state === 'placed' &&
      balanceCents < 0 &&
      `O cliente tem ${formatMoney(-balanceCents)} pagos a mais.`,
    undone > 0 && `Um recebimento de ${formatMoney(undone)} foi informado e depois desfeito.`,
  ];
  return alerts.filter((alert) => typeof alert === 'string');
}
