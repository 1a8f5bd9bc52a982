import { eq, sql } from 'drizzle-orm';
import { refusalOfMissing } from '#features/customers/server/lock-customer.ts';
import type { DeliveryTerms } from '#features/delivery/contracts.ts';
import { deliveryTermsOf, storedDeliveryTerms } from '#features/delivery/server/delivery-terms.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Transaction } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import { wasSentBy } from './sent-orders.ts';
import { holdingsOf, type Holdings } from './unpaid-holds.ts';

interface Sender {
  customerId: string;
  idempotencyKey: string;
  network?: string;
  guestNetwork?: string;
}

/** All that a new order depends on, but for its products and its coupon. */
export interface Standing {
  customer: Pick<
    typeof customers.$inferSelect,
    'userId' | 'discountBasisPoints' | 'blockedAt' | 'anonymisedAt'
  >;
  /** Whether the submission's key has made an order already. */
  isKeyUsed: boolean;
  holdings: Holdings;
  deliveryTerms: DeliveryTerms;
}

const standingOf = builtOnce((db) => {
  const { userId, discountBasisPoints, blockedAt, anonymisedAt } = customers;
  const customerId = sql.placeholder('customerId');
  const isResent = wasSentBy(customerId, [sql.placeholder('idempotencyKey')]);
  return db
    .select({
      customer: { userId, discountBasisPoints, blockedAt, anonymisedAt },
      isKeyUsed: sql<boolean>`exists (select from ${orders} where ${isResent})`,
      holdings: holdingsOf({
        customerId,
        network: sql.placeholder('network'),
        guestNetwork: sql.placeholder('guestNetwork'),
      }),
      delivery: storedDeliveryTerms,
    })
    .from(customers)
    .where(eq(customers.id, customerId));
});

/**
 * Lock the buyer first, in a statement of its own: one that waited for a lock would not see the
 * order of the transaction that it waited for.
 */
export async function readStanding(tx: Transaction, sender: Sender): Promise<Standing> {
  const { customerId, idempotencyKey, network = null, guestNetwork = null } = sender;
  const [found] = await standingOf(tx).execute({
    customerId,
    idempotencyKey,
    network,
    guestNetwork,
  });
  if (!found) throw await refusalOfMissing(tx, customerId);
  const { delivery, ...standing } = found;
  return { ...standing, deliveryTerms: deliveryTermsOf(delivery) };
}
