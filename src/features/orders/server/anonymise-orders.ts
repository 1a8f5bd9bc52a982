import { and, eq, inArray, not, or, sql } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { paymentLinks } from '#server/schema/ledger.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import { orders } from '#server/schema/orders.ts';
import { withdrawals } from '#server/schema/withdrawals.ts';
import { hasStatus, needs } from './order-filters.ts';

const erasedAddress = JSON.stringify({ zipCode: '', street: '', number: '', neighborhood: '' });

/**
 * Keeps what the books need of a customer's orders (dates, items, amounts, city and state) and
 * removes the person. Refuses while either side still owes goods or money.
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
    and(eq(orders.state, 'placed'), not(hasStatus('delivered'))),
    not(orders.isSettled),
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
      cancelMessage: null,
      linkKey: sql`gen_random_uuid()`,
      recipient: null,
      network: null,
      guestNetwork: null,
      notes: null,
      trackingNote: null,
      // A hash of the buyer's details.
      requestFingerprint: '',
    })
    .where(theirs);
  await tx
    .update(orderEvents)
    .set({ note: null, requestFingerprint: null })
    .where(inArray(orderEvents.orderId, theirIds));
  await tx
    .update(withdrawals)
    .set({ reason: null, answer: null })
    .where(inArray(withdrawals.orderId, theirIds));
  // The provider's page shows the buyer's details.
  await tx.delete(paymentLinks).where(inArray(paymentLinks.orderId, theirIds));
}
