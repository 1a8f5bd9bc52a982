import { eq } from 'drizzle-orm';
import type { AuditAction } from '#features/audit/actions.ts';
import { differences, type Facts } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { orderEvents } from '#server/schema/orders.ts';
import type { AdminOrder } from '../admin-contracts.ts';
import { paymentStatusLabels, shortOrderId, statusLabel } from '../order-labels.ts';
import { lockOrder } from './change-status.ts';
import { summaryOf, type OrderRow } from './order-queries.ts';
import { readAdminOrder } from './read-admin-order.ts';

interface Act {
  /** The order's. */
  id: string;
  actor: Actor;
  action: AuditAction;
}

/** No note is among them: one may name the customer, and anonymising erases it from the order. */
function factsOf(order: OrderRow): Facts {
  return {
    Status: statusLabel(summaryOf(order)),
    Pagamento: paymentStatusLabels[order.paymentStatus],
    Recebido: formatMoney(order.receivedCents),
    Reembolsado: formatMoney(order.refundedCents),
  };
}

/**
 * Runs an admin's action under the order's lock, audits it, and answers with the order as it was
 * left. An action that adds nothing to the order's history was a repeat.
 */
export async function actOnOrder(
  db: Database,
  { id, actor, action }: Act,
  work: (tx: Transaction, order: OrderRow) => Promise<void>,
): Promise<AdminOrder> {
  await db.transaction(async (tx) => {
    const countEvents = () => tx.$count(orderEvents, eq(orderEvents.orderId, id));
    const order = await lockOrder(tx, id);
    const eventsBefore = await countEvents();
    await work(tx, order);
    if ((await countEvents()) === eventsBefore) return;

    await recordChange(tx, {
      actor,
      action,
      subject: { id, name: `#${shortOrderId(id)}` },
      details: differences(factsOf(order), factsOf(await lockOrder(tx, id))),
    });
  });
  return readAdminOrder(db, id);
}
