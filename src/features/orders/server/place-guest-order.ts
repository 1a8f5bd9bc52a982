import { and, eq, inArray, isNotNull, or } from 'drizzle-orm';
import { createCustomer } from '#features/customers/server/create-customer.ts';
import { allowsGuests } from '#features/settings/server/read-settings.ts';
import { person } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import type { Order } from '../order.ts';
import { placeOrderIn, type Submission, type Surroundings } from './place-order.ts';
import { findResent } from './sent-orders.ts';

type GuestSubmission = Required<Omit<Submission, 'customerId' | 'actor'>>;

/** A typed phone earns nothing, but a block would be empty if logging out got round it. */
async function refuseBlockedPhone(tx: Transaction, phone: string): Promise<void> {
  // Most who signed up gave their phone only at checkout.
  const orderers = tx
    .select({ id: orders.customerId })
    .from(orders)
    .where(eq(orders.customerPhone, phone));
  const hasPhone = or(eq(customers.phone, phone), inArray(customers.id, orderers));
  const isBlocked = and(isNotNull(customers.blockedAt), hasPhone);
  if ((await tx.$count(customers, isBlocked)) > 0) throw new ShopError('CUSTOMER_BLOCKED');
}

/** Places an order for a new customer record, which a refusal takes back with everything else. */
export function placeGuestOrder(
  db: Database,
  submission: GuestSubmission,
  surroundings: Surroundings,
): Promise<Order> {
  return db.transaction(async (tx) => {
    // One at a time: there is no customer to lock yet, and a resent form may come by another network.
    await takeLock(tx, 'guests');
    const resent = await findResent(tx, submission);
    if (resent) return resent;

    if (!(await allowsGuests(tx))) throw new ShopError('GUEST_CHECKOUT_OFF');
    await refuseBlockedPhone(tx, submission.request.customer.phone);
    const { id } = await createCustomer(tx, submission.request.customer);
    return placeOrderIn(tx, { ...submission, customerId: id, actor: person(id) }, surroundings);
  });
}
