import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { matchesPerson } from '#server/database/patterns.ts';
import { ledgerEntries, ledgerSums } from '#server/schema/ledger.ts';
import { orders, orderSearchText } from '#server/schema/orders.ts';
import { withdrawals } from '#server/schema/withdrawals.ts';
import type { OrderFilter, OrderTask } from '../admin-contracts.ts';
import { invoiceNumberIn } from '../invoice-number.ts';
import { stagesAway, stagesShownAs, stagesToDispatch, type OrderStatus } from '../order-status.ts';
import { returnedCentsOfOrder } from './returned-goods.ts';

/** An orçamento is in no list, count or sum of orders until it is accepted. */
export const isNotQuote: SQL = sql`${orders.state} <> 'quote'`;

const isPlaced = eq(orders.state, 'placed');
const ownEntries = sql`${ledgerEntries} where ${ledgerEntries.orderId} = ${orders.id}`;

// `moneyOf` and `underReview` of features/payments/ledger.ts, in SQL.
export const balanceOfOrder: SQL = sql`(select case ${orders.state}
    when 'placed' then greatest(0, ${orders.totalCents} - ${returnedCentsOfOrder} - ${ledgerSums.waived})
    when 'cancelled' then ${ledgerSums.kept} else 0 end - ${ledgerSums.net} from ${ownEntries})`;

const hasPaymentToReview = sql`exists (select from ${ownEntries} and ${ledgerEntries.flag} is not null
  and not exists (select from ${ledgerEntries} as decision
    where decision.order_id = ${orders.id} and decision.decides_id = ${ledgerEntries.id}
      and not exists (select from ${ledgerEntries} as reversal where reversal.reverses_id = decision.id)))`;

const isUnsettled = sql`not ${orders.isSettled}`;
const isOwed = sql`${isUnsettled} and ${balanceOfOrder} > 0 and not ${hasPaymentToReview}`;
const waitsForPayment = sql`(${orders.terms} = 'prepaid' and not ${inArray(orders.stage, stagesAway)})`;

/** An order whose balance is not zero is in exactly one of `review`, `refund`, `pay` and `collect`. */
export const needs: Record<OrderTask, SQL> = {
  dispatch: sql`(${isPlaced} and ${inArray(orders.stage, stagesToDispatch)})`,
  review: sql`(${isUnsettled} and ${hasPaymentToReview})`,
  refund: sql`(${isUnsettled} and ${balanceOfOrder} < 0 and not ${hasPaymentToReview})`,
  pay: sql`(${isOwed} and ${waitsForPayment})`,
  collect: sql`(${isOwed} and not ${waitsForPayment})`,
  withdrawal: sql`${orders.id} in (select ${withdrawals.orderId} from ${withdrawals} where ${withdrawals.closedAt} is null)`,
};

export const isToPayOnDelivery: SQL = sql`(${isOwed} and ${orders.terms} = 'on_delivery')`;

/** What counts towards a customer's limit. Money under review settles nothing, so it is no relief. */
export const isOwedOnAccount: SQL = sql`(${isUnsettled} and ${orders.terms} = 'on_account' and ${balanceOfOrder} > 0)`;

export function hasStatus(status: OrderStatus): SQL {
  if (status === 'cancelled') return eq(orders.state, 'cancelled');
  return sql`(${isPlaced} and ${inArray(orders.stage, stagesShownAs(status))})`;
}

function isFoundBy(search: string): SQL | undefined {
  const invoiceNumber = invoiceNumberIn(search);
  return or(
    matchesPerson(orderSearchText(orders), search),
    invoiceNumber ? eq(orders.invoiceNumber, invoiceNumber) : undefined,
  );
}

export function ordersMatching({ status, task, customerId, search }: OrderFilter): SQL | undefined {
  return and(
    isNotQuote,
    status && hasStatus(status),
    task && needs[task],
    customerId ? eq(orders.customerId, customerId) : undefined,
    search ? isFoundBy(search) : undefined,
  );
}
