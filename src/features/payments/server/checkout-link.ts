import { sql } from 'drizzle-orm';
import { checkoutUrlOf, detailOf } from '#features/orders/order-views.ts';
import type { Order } from '#features/orders/order.ts';
import { formatMoney, MIN_TOTAL_CENTS } from '#lib/money.ts';
import { builtOnce } from '#server/database/built-once.ts';
import { onlyRow } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { paymentLinks } from '#server/schema/ledger.ts';
import type { Shop } from '#server/shop.ts';
import { chargeItemsFor, wholeCharge } from '../charge-items.ts';
import { moneyOf } from '../ledger.ts';
import { noteAccepted } from './accepted-handles.ts';
import { payeeOf, paymentAccount } from './account.ts';
import { createCheckoutLink } from './infinitepay.ts';
import { retireOutdatedLinks } from './retire-links.ts';

/** The first link for an amount wins and is returned, so that simultaneous submits pay the same one. */
const keepLink = builtOnce((db) =>
  db
    .insert(paymentLinks)
    .values({
      orderId: sql.placeholder('orderId'),
      amountCents: sql.placeholder('amountCents'),
      url: sql.placeholder('url'),
      payee: sql.placeholder('payee'),
    })
    .onConflictDoUpdate({
      target: [paymentLinks.orderId, paymentLinks.amountCents],
      targetWhere: sql`not ${paymentLinks.isRetired}`,
      set: { amountCents: sql`excluded.amount_cents` },
    })
    .returning({ url: paymentLinks.url }),
);

/** The link for what is left to pay, made on first need. Call it outside any transaction. */
export async function checkoutLinkFor(shop: Shop, order: Order): Promise<string> {
  const { db, config } = shop;
  if (order.state === 'quote') throw new ShopError('QUOTE_NOT_ACCEPTED');
  if (order.state === 'cancelled') throw new ShopError('ORDER_CLOSED');
  const account = await paymentAccount(shop);
  const payee = payeeOf(account);
  // A link may have been in the making while the handle changed, and so have missed its retirement.
  const links = order.links.filter((link) => link.isRetired || (link.payee ?? payee) === payee);
  if (links.length < order.links.length) await retireOutdatedLinks(shop);
  const known = checkoutUrlOf({ ...order, links });
  if (known) return known;

  // An order that was paid by hand may have no link yet, and the reply always names one.
  const { balanceCents } = moneyOf(order);
  const amountCents = balanceCents > 0 ? balanceCents : order.totalCents;
  if (amountCents < MIN_TOTAL_CENTS) {
    const message = `Pelo site só é possível pagar a partir de ${formatMoney(MIN_TOTAL_CENTS)}. Acerte a diferença com a loja.`;
    throw new ShopError('TOTAL_TOO_LOW', { message });
  }
  const detail = detailOf(order);
  const url = await createCheckoutLink(account, {
    orderNsu: detail.orderNsu,
    items: chargeItemsFor(detail, amountCents),
    asOneItem: wholeCharge(order.id, amountCents),
    redirectUrl: `${config.siteUrl}/payment-callback`,
    // The provider may replace our order number with its own; the path still carries ours.
    webhookUrl: `${config.siteUrl}/api/payments/webhook/${detail.orderNsu}`,
    customer: detail.customer,
    address: detail.address,
  });
  shop.inBackground('handle', () => noteAccepted(db, account));
  return onlyRow(await keepLink(db).execute({ orderId: order.id, amountCents, url, payee })).url;
}
