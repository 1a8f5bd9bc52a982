import { and, eq, lt, sql, type SQL } from 'drizzle-orm';
import type { SubqueryWithSelection } from 'drizzle-orm/pg-core';
import type { Credit } from '#features/credit/contracts.ts';
import { dueDateFor } from '#features/credit/due-date.ts';
import { dayOf } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import { balanceOfOrder, isOwedOnAccount } from './order-filters.ts';

type Debts = SubqueryWithSelection<
  {
    customerId: typeof orders.customerId;
    owedCents: SQL.Aliased<number>;
    overdueCents: SQL.Aliased<number>;
    firstDueOn: SQL.Aliased<string | null>;
  },
  'debts'
>;

/** A subquery with a row for each customer who owes on account. A debt is overdue from the day after. */
export function debtsOnAccount(db: Database, condition?: SQL): Debts {
  const isOverdue = lt(orders.dueOn, dayOf(new Date()));
  return db
    .select({
      customerId: orders.customerId,
      owedCents: sql`sum(${balanceOfOrder})`.mapWith(Number).as('owed_cents'),
      overdueCents: sql`coalesce(sum(${balanceOfOrder}) filter (where ${isOverdue}), 0)`
        .mapWith(Number)
        .as('overdue_cents'),
      firstDueOn: sql<string | null>`min(${orders.dueOn})::text`.as('first_due_on'),
    })
    .from(orders)
    .where(and(isOwedOnAccount, condition))
    .groupBy(orders.customerId)
    .as('debts');
}

export async function readCredit(db: Database, customerId: string): Promise<Credit> {
  const [terms] = await db
    .select({ limitCents: customers.creditLimitCents, dueDay: customers.dueDay })
    .from(customers)
    .where(eq(customers.id, customerId));
  if (!terms) throw new ShopError('CUSTOMER_NOT_FOUND');

  const [debt] = await db.select().from(debtsOnAccount(db, eq(orders.customerId, customerId)));
  const { owedCents = 0, overdueCents = 0 } = debt ?? {};
  return {
    ...terms,
    owedCents,
    overdueCents,
    availableCents: Math.max(0, (terms.limitCents ?? 0) - owedCents),
    nextDueOn: terms.dueDay === null ? null : dueDateFor(dayOf(new Date()), terms.dueDay),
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
