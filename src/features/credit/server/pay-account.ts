import { and, eq } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { lockCustomer } from '#features/customers/server/lock-customer.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import { lockOrder, type LockedOrder } from '#features/orders/server/lock-order.ts';
import { isOwedOnAccount } from '#features/orders/server/order-filters.ts';
import { moneyOf } from '#features/payments/ledger.ts';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatMoney, sumCents } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orders } from '#server/schema/orders.ts';
import type { AccountPayment } from '../admin-contracts.ts';
import { SPREAD_KEY_PREFIX, spreadPayment } from '../spread-payment.ts';

type KeyedPayment = AccountPayment & { idempotencyKey: string };

async function isResent(tx: Transaction, customerId: string, payment: KeyedPayment) {
  const shares = await tx
    .select({ method: ledgerEntries.method, cents: ledgerEntries.amountCents })
    .from(ledgerEntries)
    .innerJoin(orders, eq(orders.id, ledgerEntries.orderId))
    .where(
      and(
        eq(orders.customerId, customerId),
        eq(ledgerEntries.idempotencyKey, payment.idempotencyKey),
      ),
    );
  if (shares.length === 0) return false;
  const sharedCents = sumCents(shares.map(({ cents }) => cents));
  if (sharedCents === payment.amountCents && shares[0]?.method === payment.method) return true;
  throw new ShopError('KEY_REUSED', {
    message: 'Este pagamento já foi registrado com outros dados. Confira o extrato.',
  });
}

/** Oldest first. Each balance is read under its order's lock, since the buyer may be paying online. */
async function lockDebts(tx: Transaction, customerId: string) {
  const owed = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), isOwedOnAccount))
    .orderBy(orders.createdAt, orders.id);
  const debts: { order: LockedOrder; owedCents: number }[] = [];
  for (const { id } of owed) {
    const order = await lockOrder(tx, id);
    debts.push({ order, owedCents: Math.max(0, moneyOf(order).balanceCents) });
  }
  return debts;
}

/** One payment for the whole account. It becomes an entry on each order that it reaches, or on none. */
export async function payAccount(
  db: Database,
  customerId: string,
  request: KeyedPayment,
  actor: Actor,
): Promise<void> {
  const payment = { ...request, idempotencyKey: SPREAD_KEY_PREFIX + request.idempotencyKey };
  const { amountCents, method, idempotencyKey, note } = payment;
  await db.transaction(async (tx) => {
    await lockCustomer(tx, customerId);
    if (await isResent(tx, customerId, payment)) return;

    const debts = await lockDebts(tx, customerId);
    const owedCents = sumCents(debts.map((debt) => debt.owedCents));
    if (amountCents > owedCents) {
      const message = `Nada foi registrado: o cliente deve ${formatMoney(owedCents)}.`;
      throw new ShopError('PAYMENT_OVER_DEBT', { message });
    }

    const shares = spreadPayment(amountCents, debts);
    for (const { order, paidCents } of shares) {
      const entry = { kind: 'payment', amountCents: paidCents, method, idempotencyKey } as const;
      await changeOrder(tx, order, { kind: 'payment', entries: [entry], actor, note });
    }
    const details = listed({
      Valor: formatMoney(amountCents),
      Forma: paymentMethodLabel(method),
      Pedidos: shares.map(({ order }) => `#${shortOrderId(order.id)}`).join(', '),
    });
    const subject = { id: customerId };
    await recordChange(tx, { actor, action: 'credit.payment_recorded', subject, details });
  });
}
