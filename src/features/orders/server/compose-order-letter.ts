import { eq, sql } from 'drizzle-orm';
import { adminEmails } from '#features/auth/server/admins.ts';
import { shopMailbox } from '#features/settings/letterhead.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import type { Letter } from '#server/mail/letter.ts';
import { customerEmail, customers } from '#server/schema/customers.ts';
import { orders } from '#server/schema/orders.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import { orderLetter, readerOf, type OrderMailKind } from '../order-letters.ts';
import { detailOf, readOrderLines } from './order-queries.ts';

/**
 * Nobody proves that an account's address is theirs, and ordering and cancelling cost nothing.
 * Past this many unpaid orders in a day, an account's unpaid orders send no mail.
 */
const MOST_UNPAID_ORDERS_MAILED = 10;

const unpaidThatDay = sql<number>`(
  select count(*)::int from ${orders} as earlier
  where earlier.customer_id = ${orders.customerId} and earlier.paid_at is null
    and earlier.created_at between ${orders.createdAt} - interval '1 day' and ${orders.createdAt})`;

const orderToMail = builtOnce((db) =>
  db
    .select({
      order: orders,
      accountEmail: customerEmail,
      anonymisedAt: customers.anonymisedAt,
      unpaidThatDay,
    })
    .from(orders)
    .innerJoin(customers, eq(customers.id, orders.customerId))
    .leftJoin(users, eq(users.id, customers.userId))
    .where(eq(orders.id, sql.placeholder('orderId'))),
);

async function shopRecipients(db: Database): Promise<string[]> {
  const mailbox = shopMailbox(await readPublicSettings(db));
  return mailbox ? [mailbox] : adminEmails(db);
}

/** The customer's goes to the account: the checkout's e-mail field takes anybody's address. */
export async function composeOrderLetter(
  { db, config }: Shop,
  kind: OrderMailKind,
  orderId: string,
): Promise<Letter | null> {
  const [found] = await orderToMail(db).execute({ orderId });
  // An anonymised customer has nobody left to write to, or about.
  if (!found || found.anonymisedAt) return null;

  const isForShop = readerOf(kind) === 'shop';
  const isFlood = !found.order.paidAt && found.unpaidThatDay > MOST_UNPAID_ORDERS_MAILED;
  if (isFlood && !isForShop) return null;

  const order = detailOf(found.order, await readOrderLines(db, orderId));
  const letter = orderLetter(kind, order, config.siteUrl);
  if (!letter) return null;
  if (isForShop) return { ...letter, to: await shopRecipients(db) };
  return found.accountEmail ? { ...letter, to: [found.accountEmail] } : null;
}
