import { shortOrderId } from '#features/orders/order-labels.ts';
import type { Order } from '#features/orders/order.ts';
import { moneyOf, standingEntries } from '#features/payments/ledger.ts';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { dayOf } from '#lib/dates.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import type { Statement, StatementLine } from './contracts.ts';
import { SPREAD_KEY_PREFIX } from './spread-payment.ts';

type Movement = Omit<StatementLine, 'balanceCents'>;

/** At what it costs now, after any edit, return or rebate. One cancelled with no money is left out. */
function purchaseOf(order: Order): Movement[] {
  const { dueCents, balanceCents, receivedCents } = moneyOf(order);
  if (order.state !== 'placed' && receivedCents === 0) return [];

  let description = `Pedido #${shortOrderId(order.id)}`;
  if (order.state === 'cancelled') description += ', cancelado';
  else if (dueCents < order.totalCents) {
    description += `, com ${formatMoney(order.totalCents - dueCents)} abatidos`;
  }
  const open = balanceCents > 0 ? { cents: balanceCents, dueOn: order.dueOn } : null;
  const at = order.createdAt.toISOString();
  return [{ id: order.id, at, description, orderId: order.id, open, amountCents: dueCents }];
}

/** The shares of one payment on account have the same `id`. An entry that was undone is left out. */
function moneyMovedOn(order: Order): Movement[] {
  return standingEntries(order.ledger).flatMap((entry) => {
    const { netCents } = moneyOf({ ...order, ledger: [entry] });
    if (netCents === 0) return [];
    const spreadKey = entry.idempotencyKey?.startsWith(SPREAD_KEY_PREFIX) && entry.idempotencyKey;
    const what = netCents > 0 ? 'Pagamento' : 'Devolução';
    const whose = spreadKey ? '' : ` do pedido #${shortOrderId(order.id)}`;
    const how = entry.method ? ` · ${paymentMethodLabel(entry.method)}` : '';
    return {
      id: spreadKey || entry.id,
      at: entry.createdAt.toISOString(),
      description: what + whose + how,
      orderId: spreadKey ? null : order.id,
      open: null,
      amountCents: -netCents,
    };
  });
}

function movementsOf(orders: readonly Order[]): Movement[] {
  const byId = new Map<string, Movement>();
  for (const movement of [...orders.flatMap(purchaseOf), ...orders.flatMap(moneyMovedOn)]) {
    const amountCents = movement.amountCents + (byId.get(movement.id)?.amountCents ?? 0);
    byId.set(movement.id, { ...movement, amountCents });
  }
  return [...byId.values()].toSorted((a, b) => a.at.localeCompare(b.at));
}

/** A customer's orders on account and their money, from a day on, with the balance after each line. */
export function statementOf(
  orders: readonly Order[],
  from: string,
): Pick<Statement, 'openingCents' | 'lines' | 'closingCents'> {
  const movements = movementsOf(orders);
  const earlier = movements.filter(({ at }) => dayOf(at) < from);
  const openingCents = sumCents(earlier.map(({ amountCents }) => amountCents));

  let balanceCents = openingCents;
  const lines = movements.slice(earlier.length).map((movement) => {
    balanceCents += movement.amountCents;
    return { ...movement, balanceCents };
  });
  return { openingCents, lines, closingCents: balanceCents };
}
