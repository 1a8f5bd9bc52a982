import { and, eq } from 'drizzle-orm';
import { findOrderByReference } from '#features/orders/server/order-queries.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { awaitsOwner, payments } from '#server/schema/payments.ts';
import type { PaymentProgress } from '../contracts.ts';
import { progressOf } from '../judge-payment.ts';

export async function readPaymentProgress(
  db: Database,
  orderNsu: string,
): Promise<{ orderId: string; progress: PaymentProgress; paid: boolean }> {
  const order = await findOrderByReference(db, orderNsu);
  if (!order) throw new ShopError('ORDER_NOT_FOUND');

  const flagged = await db.$count(payments, and(eq(payments.orderId, order.id), awaitsOwner));
  const progress = progressOf(order, flagged > 0);
  return { orderId: order.id, progress, paid: progress === 'paid' };
}
