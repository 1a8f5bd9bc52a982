import type { OrderSummary } from '#features/orders/contracts.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { paymentMethodLabel } from './payment-methods.ts';

type Owing = Pick<
  OrderSummary,
  'status' | 'terms' | 'isPickup' | 'balanceCents' | 'dueOn' | 'changeForCents'
>;

/** It goes ahead unpaid by agreement, and something is still to be paid. */
export function isOwedLater({
  terms,
  status,
  balanceCents,
}: Pick<Owing, 'terms' | 'status' | 'balanceCents'>): boolean {
  return terms !== 'prepaid' && status !== 'cancelled' && balanceCents > 0;
}

/** What stands for the method of an order that is to be paid later, until its first payment. */
export function laterMethodOf({ terms, isPickup }: Pick<Owing, 'terms' | 'isPickup'>): string {
  return terms === 'on_delivery' && isPickup ? 'on_pickup' : terms;
}

export function termsLabel({ terms, isPickup }: Pick<Owing, 'terms' | 'isPickup'>): string {
  if (terms === 'prepaid') return 'Pagamento antecipado';
  return paymentMethodLabel(laterMethodOf({ terms, isPickup }));
}

/** The change to take. It follows the balance, which a part payment or an edit moves. */
export function changeNote({ changeForCents, balanceCents }: Owing): string | null {
  if (changeForCents === null || changeForCents <= balanceCents) return null;
  return `${formatMoney(changeForCents - balanceCents)} de troco para ${formatMoney(changeForCents)}`;
}

/** What the buyer is told, on the order's page and by e-mail. Null when nothing is owed later. */
export function explainOwing(order: Owing): string | null {
  if (!isOwedLater(order)) return null;
  const amount = formatMoney(order.balanceCents);
  if (order.terms === 'on_account') {
    const due = order.dueOn ? `, com vencimento em ${formatDay(order.dueOn)}` : '';
    return `Na sua conta (fiado): ${amount}${due}.`;
  }
  if (order.status === 'delivered') return `Falta pagar ${amount}.`;
  const change = changeNote(order);
  const when = order.isPickup ? 'na retirada' : 'na entrega';
  return `Você paga ${amount} ${when}${change ? `, com ${change}` : ''}.`;
}
