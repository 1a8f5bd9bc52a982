import { eq, sql } from 'drizzle-orm';
import { adjustmentCentsOf } from '#features/payments/adjustment.ts';
import { ledgerLinesOf, providerPaymentsIn } from '#features/payments/ledger-views.ts';
import { moneyOf, refundableOf, shortfallOf } from '#features/payments/ledger.ts';
import { sumCents } from '#lib/money.ts';
import type { Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import type { AdminOrder, HistoryEntry } from '../admin-contracts.ts';
import { pastEventOf } from '../order-history.ts';
import { detailOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { customerUrlOf } from '../private-link.ts';
import { readOrder } from './read-orders.ts';

async function readHistory(db: Database, order: Order): Promise<HistoryEntry[]> {
  // Staff go by e-mail, because two of them may both be called "Administrador". A person with no
  // login is the customer, through the private link.
  const actor = sql<string | null>`case when ${customers.id} = ${order.customerId}
    then coalesce(${customers.fullName}, 'Cliente')
    when ${orderEvents.actorKind} = 'driver' then 'Motorista'
    when ${orderEvents.actorKind} = 'person' then coalesce(${users.email}, ${order.customerName}) end`;
  const rows = await db
    .select({ event: orderEvents, actor })
    .from(orderEvents)
    .leftJoin(users, eq(users.id, orderEvents.actorId))
    .leftJoin(customers, eq(customers.userId, users.id))
    .where(eq(orderEvents.orderId, order.id))
    .orderBy(orderEvents.id);
  return rows.map((row) => ({
    ...pastEventOf(row.event, order.ledger),
    actor: row.actor,
    note: row.event.note,
    summary: row.event.summary,
  }));
}

function adminViewOf(order: Order, history: HistoryEntry[], siteUrl: string): AdminOrder {
  const detail = detailOf(order);
  const underReviewCents = sumCents(detail.paymentsUnderReview.map((held) => held.amountCents));
  return {
    ...detail,
    customerId: order.customerId,
    customerUrl: customerUrlOf(siteUrl, order),
    channel: order.channel,
    invoiceNumber: order.invoiceNumber,
    version: history.length,
    dueCents: moneyOf(order).dueCents,
    adjustmentCents: adjustmentCentsOf(order),
    underReviewCents,
    shortfallCents: shortfallOf(order),
    refundableCents: refundableOf(order),
    isRefundDue: detail.balanceCents < 0 && underReviewCents === 0,
    payments: providerPaymentsIn(order.ledger),
    ledger: ledgerLinesOf(order.ledger, history),
    history,
  };
}

/** From one snapshot, so that the version is that of the order beside it. */
export function readAdminOrder({ db, config }: Shop, id: string): Promise<AdminOrder> {
  return db.transaction(
    async (tx) => {
      const order = await readOrder(tx, id);
      return adminViewOf(order, await readHistory(tx, order), config.siteUrl);
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
