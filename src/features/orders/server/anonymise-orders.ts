import { and, eq, inArray, notInArray, or, sql } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderEvents, orders } from '#server/schema/orders.ts';
import { needs } from './order-filters.ts';

const erasedAddress = JSON.stringify({ zipCode: '', street: '', number: '', neighborhood: '' });

/**
 * Keeps what the books need of a customer's orders (dates, items, amounts, city and state) and
 * removes the person. Refuses while the shop still owes them goods or money.
 */
export async function anonymiseOrders(
  tx: Transaction,
  customerId: string,
  placeholderName: string,
): Promise<void> {
  const theirs = eq(orders.customerId, customerId);
  const theirIds = tx.select({ id: orders.id }).from(orders).where(theirs);
  await tx.select({ id: orders.id }).from(orders).where(theirs).for('no key update');

  const isOpen = or(
    notInArray(orders.status, ['delivered', 'cancelled']),
    needs.review,
    needs.refund,
    needs.withdrawal,
  );
  if ((await tx.$count(orders, and(theirs, isOpen))) > 0)
    throw new ShopError('CUSTOMER_HAS_OPEN_ORDERS');

  await tx
    .update(orders)
    .set({
      customerName: placeholderName,
      customerEmail: '',
      customerPhone: '',
      customerDocument: null,
      customerAddress: sql`(${orders.customerAddress} - 'complement') || ${erasedAddress}::text::jsonb`,
      delivery: sql`${orders.delivery} - 'landmark' - 'zipCodeNeighborhood'`,
      withdrawalReason: null,
      withdrawalAnswer: null,
      notes: null,
      trackingNote: null,
      // The provider's page shows the buyer's details, and the fingerprint is a hash of them.
      checkoutUrl: null,
      requestFingerprint: '',
    })
    .where(theirs);
  await tx.update(orderEvents).set({ note: null }).where(inArray(orderEvents.orderId, theirIds));
}
