import { and, eq, sql } from 'drizzle-orm';
import type { Credit } from '#features/credit/contracts.ts';
import { dueDateFor } from '#features/credit/due-date.ts';
import { dayOf } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import { balanceOfOrder, isOwedOnAccount } from './order-filters.ts';

export async function readCredit(db: Database, customerId: string): Promise<Credit> {
  const [terms] = await db
    .select({ limitCents: customers.creditLimitCents, dueDay: customers.dueDay })
    .from(customers)
    .where(eq(customers.id, customerId));
  if (!terms) throw new ShopError('CUSTOMER_NOT_FOUND');

  const today = dayOf(new Date());
  const debts = db
    .select({ cents: sql`${balanceOfOrder}`.as('cents'), dueOn: orders.dueOn })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), isOwedOnAccount))
    .as('debts');
  const { owedCents, overdueCents } = onlyRow(
    await db
      .select({
        owedCents: sql`coalesce(sum(${debts.cents}), 0)`.mapWith(Number),
        overdueCents:
          sql`coalesce(sum(${debts.cents}) filter (where ${debts.dueOn} < ${today}), 0)`.mapWith(
            Number,
          ),
      })
      .from(debts),
  );
  return {
    ...terms,
    owedCents,
    overdueCents,
    availableCents: Math.max(0, (terms.limitCents ?? 0) - owedCents),
    nextDueOn: terms.dueDay === null ? null : dueDateFor(today, terms.dueDay),
  };
}

/**
 * Refuses what would take a customer past their limit. Call it before the order is written, in the
 * same transaction: it holds the customer's lock until then, so two orders cannot share one margin.
 * That lock comes before an order's or the stock's, so a caller that needs those first takes it itself.
 */
export async function chargeToAccount(
  tx: Transaction,
  customerId: string,
  addedCents: number,
): Promise<{ dueOn: string }> {
  await takeLock(tx, `customer:${customerId}`);
  const { availableCents, nextDueOn } = await readCredit(tx, customerId);
  if (nextDueOn === null) throw new ShopError('NO_CREDIT');
  if (addedCents > availableCents) {
    const message = `Esta compra passa do limite do fiado: há ${formatMoney(availableCents)} disponíveis.`;
    throw new ShopError('OVER_CREDIT_LIMIT', { message, details: { availableCents } });
  }
  return { dueOn: nextDueOn };
}
