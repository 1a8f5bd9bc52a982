import { eq, sql } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { eraseLogin } from '#features/auth/server/erase-login.ts';
import { lockCustomer } from '#features/customers/server/lock-customer.ts';
import { anonymiseStops } from '#features/dispatch/server/customer-stops.ts';
import { anonymiseOrders } from '#features/orders/server/anonymise-orders.ts';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { MailTraces } from '#server/mail/mailer.ts';
import { customerAddresses } from '#server/schema/addresses.ts';
import { customerEmail, customerInvitations, customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import { userRoles, users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';

const PLACEHOLDER_NAME = 'Cliente anonimizado';

async function mailTracesOf(db: Database, id: string): Promise<MailTraces> {
  const [customer] = await db
    .select({ email: customerEmail })
    .from(customers)
    .leftJoin(users, eq(users.id, customers.userId))
    .where(eq(customers.id, id));
  const theirs = await db.select({ id: orders.id }).from(orders).where(eq(orders.customerId, id));
  return {
    addresses: customer?.email ? [customer.email] : [],
    orderIds: theirs.map((order) => order.id),
  };
}

/** Answers an LGPD request for erasure. There is no way back. */
export async function anonymiseCustomer(
  { db, mailer }: Shop,
  id: string,
  actor: Actor,
): Promise<void> {
  const traces = await mailTracesOf(db, id);
  await db.transaction(async (tx) => {
    const { userId, isAnonymised } = await lockCustomer(tx, id);
    if (isAnonymised) return;
    if (userId && (await tx.$count(userRoles, eq(userRoles.userId, userId))) > 0)
      throw new ShopError('CUSTOMER_IS_ADMIN');

    await anonymiseOrders(tx, id, PLACEHOLDER_NAME);
    await anonymiseStops(tx, id);
    if (userId) await eraseLogin(tx, userId);
    await tx.delete(customerInvitations).where(eq(customerInvitations.customerId, id));
    await tx.delete(customerAddresses).where(eq(customerAddresses.customerId, id));
    await tx
      .update(customers)
      .set({
        fullName: PLACEHOLDER_NAME,
        phone: null,
        email: null,
        documentNumber: null,
        birthDate: null,
        avatarUrl: null,
        creditLimitCents: null,
        dueDay: null,
        note: null,
        anonymisedAt: sql`now()`,
      })
      .where(eq(customers.id, id));
    await recordChange(tx, { actor, action: 'customer.anonymised', subject: { id } });
  });
  await mailer?.erase?.(traces);
}
