import { refuseBlocked } from '#features/customers/server/refuse-blocked.ts';
import { moneyOf } from '#features/payments/ledger.ts';
import { termsLabel } from '#features/payments/pay-later.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { TermsChange } from '../admin-contracts.ts';
import { isPickup, type Order } from '../order.ts';
import { agreeTerms } from './agree-terms.ts';
import { changeOrder } from './change-order.ts';
import type { LockedOrder } from './lock-order.ts';

function obstacleTo({ terms }: TermsChange, order: Order): string | null {
  if (order.state !== 'placed') return 'Este pedido não está em aberto.';
  if (moneyOf(order).balanceCents <= 0) return 'Não há nada a pagar neste pedido.';
  // It would also take a debt off the account, and so out of the limit and the overdue list.
  if (terms === 'on_delivery' && order.stage === 'delivered') return 'Este pedido já foi entregue.';
  return null;
}

/** Lets an order that is not paid go ahead, to be paid on delivery or on account. */
export async function changeTerms(
  tx: Transaction,
  order: LockedOrder,
  change: TermsChange,
  actor: Actor,
): Promise<void> {
  const { terms, changeForCents = null } = change;
  const isRepeat =
    terms === order.terms && (terms === 'on_account' || changeForCents === order.changeForCents);
  if (isRepeat) return;
  const message = obstacleTo(change, order);
  if (message) throw new ShopError('STATUS_NOT_ALLOWED', { message });

  await refuseBlocked(tx, order.customerId);
  const debt = { customerId: order.customerId, owedCents: moneyOf(order).balanceCents };
  const agreed = await agreeTerms(tx, change, debt);
  const wasWaiting = order.stage === 'unconfirmed';
  await changeOrder(tx, order, {
    kind: 'terms',
    set: { ...agreed, stage: wasWaiting ? 'confirmed' : order.stage },
    actor,
    note: termsLabel({ terms, isPickup: isPickup(order) }),
  });
  // The confirmation's own e-mail tells of the terms.
  if (!wasWaiting) await queueMail(tx, order.id, ['terms_changed']);
}
