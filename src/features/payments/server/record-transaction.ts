import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { MoneyTransaction } from '../admin-contracts.ts';
import { recordPayment } from './record-payment.ts';
import { giveMoneyBack } from './record-refund.ts';

/** Any amount that changed hands, once for each key. It moves the balance and never the price. */
export async function recordTransaction(
  tx: Transaction,
  order: LockedOrder,
  { kind, note, ...money }: MoneyTransaction & { idempotencyKey: string },
  actor: Actor,
): Promise<unknown> {
  const resent = order.ledger.find(({ idempotencyKey }) => idempotencyKey === money.idempotencyKey);
  if (resent) {
    const isSame =
      resent.kind === kind &&
      resent.method === money.method &&
      resent.amountCents === money.amountCents;
    if (isSame) return;
    throw new ShopError('KEY_REUSED', {
      message: 'Este lançamento já foi registrado com outros dados. Confira o extrato do pedido.',
    });
  }

  if (kind === 'refund') return giveMoneyBack(tx, order, money, { actor, note });
  if (order.state !== 'placed') throw new ShopError('ORDER_CLOSED');
  return recordPayment(tx, order, money, { actor, note });
}
