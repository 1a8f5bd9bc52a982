import { eq, sql } from 'drizzle-orm';
import { adminEmails } from '#features/auth/server/admins.ts';
import { shopMailbox } from '#features/settings/letterhead.ts';
import { readPublicSettings } from '#features/settings/server/read-settings.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import type { Letter } from '#server/mail/letter.ts';
import { customerEmail, customers } from '#server/schema/customers.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import { orders } from '#server/schema/orders.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import { orderLetter, readerOf, type OrderMailKind } from '../letters/order-letter.ts';
import { orderOf, wholeOrder } from './read-orders.ts';

/**
 * Nobody proves that an account's address is theirs, and ordering and cancelling cost nothing.
 * Past this many unpaid orders in a day, an account's unpaid orders send no mail.
 */
const MOST_UNPAID_ORDERS_MAILED = 10;

const unpaidThatDay = sql<number>`(
  select count(*)::int from ${orders} as earlier
  where earlier.customer_id = ${orders.customerId}
    and earlier.created_at between ${orders.createdAt} - interval '1 day' and ${orders.createdAt}
    and not exists (select from ${ledgerEntries} where ${ledgerEntries.orderId} = earlier.id))`;

const orderAndBuyer = builtOnce((db) =>
  db
    .select({
      ...wholeOrder,
      buyer: {
        email: customerEmail,
        userId: customers.userId,
        anonymisedAt: customers.anonymisedAt,
        unpaidThatDay,
      },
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
  { aboutId: orderId, detailId }: { aboutId: string; detailId: string | null },
): Promise<Letter | null> {
  const [found] = await orderAndBuyer(db).execute({ orderId });
  // An anonymised customer has nobody left to write to, or about.
  if (!found || found.buyer.anonymisedAt) return null;

  const { buyer, ...whole } = found;
  const order = orderOf(whole);
  const letter = orderLetter(kind, order, {
    detailId,
    siteUrl: config.siteUrl,
    hasLogin: buyer.userId !== null,
  });
  if (!letter) return null;
  if (readerOf(kind) === 'shop') return { ...letter, to: await shopRecipients(db) };

  const isFlood = order.ledger.length === 0 && buyer.unpaidThatDay > MOST_UNPAID_ORDERS_MAILED;
  return buyer.email && !isFlood ? { ...letter, to: [buyer.email] } : null;
}
