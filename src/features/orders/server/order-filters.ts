import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { matchesPerson } from '#server/database/patterns.ts';
import { orderEvents, orders, orderSearchText } from '#server/schema/orders.ts';
import { awaitsOwner, payments } from '#server/schema/payments.ts';
import type { OrderFilter, OrderTask } from '../admin-contracts.ts';
import { awaitingDispatch } from '../order-status.ts';

const hasPaymentToReview = sql`${orders.id} in (select ${payments.orderId} from ${payments} where ${awaitsOwner})`;

// What a refund made after the cancellation leaves behind was kept on purpose: the freight, say.
const wasRefundedOnceCancelled = sql`exists (select from ${orderEvents}
  where ${orderEvents.orderId} = ${orders.id}
    and ${orderEvents.kind} = 'refund' and ${orderEvents.status} = 'cancelled')`;

export const needs: Record<OrderTask, SQL> = {
  dispatch: inArray(orders.status, awaitingDispatch),
  review: hasPaymentToReview,
  refund: sql`(${orders.status} = 'cancelled' and ${orders.receivedCents} > ${orders.refundedCents}
    and not ${wasRefundedOnceCancelled} and not ${hasPaymentToReview})`,
  withdrawal: sql`(${orders.withdrawalRequestedAt} is not null and ${orders.withdrawalClosedAt} is null)`,
};

export function ordersMatching({ status, task, customerId, search }: OrderFilter): SQL | undefined {
  return and(
    status && eq(orders.status, status),
    task && needs[task],
    customerId ? eq(orders.customerId, customerId) : undefined,
    search ? matchesPerson(orderSearchText(orders), search) : undefined,
  );
}
