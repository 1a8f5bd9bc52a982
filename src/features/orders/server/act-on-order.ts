import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import type { AuditAction } from '#features/audit/actions.ts';
import { differences, type Facts } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import type { SignedInEnv } from '#features/auth/server/guards.ts';
import { termsLabel } from '#features/payments/pay-later.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import type { AdminOrder } from '../admin-contracts.ts';
import { paymentStatusLabels, shortOrderId, statusLabel } from '../order-labels.ts';
import { detailOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { lockOrder, lockOrderAndCustomer, type LockedOrder } from './lock-order.ts';
import { readAdminOrder } from './read-admin-order.ts';
import { readOrder } from './read-orders.ts';

type OrderAction<Input> = (
  tx: Transaction,
  order: LockedOrder,
  input: Input,
  actor: Actor,
) => Promise<unknown>;

/** No note is among them: one may name the customer, and anonymising erases it from the order. */
function factsOf(order: Order): Facts {
  const detail = detailOf(order);
  return {
    Status: statusLabel(detail),
    Pagamento: paymentStatusLabels[detail.paymentStatus],
    Condição: termsLabel(detail),
    'Nota fiscal': order.invoiceNumber,
    Recebido: formatMoney(detail.receivedCents),
    Reembolsado: formatMoney(detail.refundedCents),
  };
}

/**
 * Runs a staff action under the lock of the order that the route's `:id` names, audits it, and
 * answers with the order as it was left. An action that adds nothing to its history was a repeat.
 */
export async function actOnOrder<Input>(
  c: Context<SignedInEnv, '/:id'>,
  action: AuditAction,
  carryOut: OrderAction<Input>,
  input: Input,
  lock = lockOrder,
): Promise<AdminOrder> {
  const { db } = c.env.shop;
  const { actor } = c.var;
  const id = c.req.param('id').toLowerCase();
  await db.transaction(async (tx) => {
    const isOwn = eq(orderEvents.orderId, id);
    const order = await lockOrderAndCustomer(tx, id, lock);
    const eventsBefore = await tx.$count(orderEvents, isOwn);
    await carryOut(tx, order, input, actor);
    const [event] = await tx
      .select({ summary: orderEvents.summary })
      .from(orderEvents)
      .where(isOwn)
      .orderBy(orderEvents.id)
      .offset(eventsBefore);
    if (!event) return;

    const after = {
      ...factsOf(await readOrder(tx, id)),
      Detalhes: event.summary?.replaceAll('\n', '; ') ?? null,
    };
    await recordChange(tx, {
      actor,
      action,
      subject: { id, name: `#${shortOrderId(id)}` },
      details: differences(factsOf(order), after),
    });
  });
  return readAdminOrder(c.env.shop, id);
}
