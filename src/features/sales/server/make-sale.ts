import { and, eq, isNotNull } from 'drizzle-orm';
import type { DeliveryOptions } from '#features/delivery/contracts.ts';
import { readDeliveryOptions } from '#features/delivery/server/read-options.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import type { OrderRow } from '#features/orders/order.ts';
import { customerUrlOf } from '#features/orders/private-link.ts';
import { agreeTerms } from '#features/orders/server/agree-terms.ts';
import { paymentDeadline } from '#features/orders/server/expire-orders.ts';
import { lockOrder } from '#features/orders/server/lock-order.ts';
import { openOrder } from '#features/orders/server/open-order.ts';
import { addDays, dayOf } from '#lib/dates.ts';
import type { RoleHolder } from '#lib/permissions.ts';
import { person } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { fingerprintOf } from '#server/fingerprint.ts';
import { orders } from '#server/schema/orders.ts';
import type { Shop } from '#server/shop.ts';
import type { SaleMade, SaleRequest } from '../admin-contracts.ts';
import { QUOTE_DAYS, saleFault } from '../sale-fault.ts';
import { arrangeHandover } from './arrange-handover.ts';
import { auditSale } from './audit-sale.ts';
import { declineQuote } from './decline-quote.ts';
import { holdToCeiling, priceBargain } from './price-bargain.ts';
import { refuseFault, refuseUnsellable } from './refuse-sale.ts';
import { lockSaleCustomer } from './sale-customer.ts';
import { settleAtCounter } from './settle-at-counter.ts';

interface Submission {
  request: SaleRequest;
  seller: RoleHolder & { id: string };
  idempotencyKey: string;
}

/** Without the expected total, which a screen may have asked for again before it resends. */
function saleFingerprint({ expectedTotalCents: _expected, ...sale }: SaleRequest): string {
  return fingerprintOf(sale);
}

/** By the key alone, since the first sending may have created the customer. */
async function findResent(
  tx: Transaction,
  { request, idempotencyKey }: Submission,
): Promise<OrderRow | undefined> {
  await takeLock(tx, `sale:${idempotencyKey}`);
  const [earlier] = await tx
    .select()
    .from(orders)
    .where(and(eq(orders.idempotencyKey, idempotencyKey), isNotNull(orders.sellerId)));
  if (!earlier || earlier.requestFingerprint === saleFingerprint(request)) return earlier;
  throw new ShopError('KEY_REUSED', { details: { orderId: earlier.id } });
}

/** An orçamento uses no credit until it is accepted. */
function asQuote({ terms, validUntil }: SaleRequest, today: string) {
  const quoteValidUntil = validUntil ?? addDays(today, QUOTE_DAYS);
  return { state: 'quote', terms, quotedAt: new Date(), quoteValidUntil } as const;
}

async function createSale(
  tx: Transaction,
  { request, seller, idempotencyKey }: Submission,
  options: DeliveryOptions,
): Promise<OrderRow> {
  const { finish, replacesQuoteId } = request;
  const [actor, today, isQuote] = [person(seller.id), dayOf(new Date()), finish === 'quote'];
  refuseFault(saleFault(request, today));

  const { discountBasisPoints, ...customer } = await lockSaleCustomer(tx, request.customer);
  if (replacesQuoteId) await declineQuote(tx, replacesQuoteId, { actor, note: 'Refeito' });
  const productIds = request.items.flatMap((item) => ('productId' in item ? item.productId : []));
  const stock = isQuote ? undefined : await lockStock(tx, productIds);
  const sale = await priceBargain(tx, request, options, discountBasisPoints);
  refuseUnsellable(sale, request, options);
  await holdToCeiling(tx, seller, sale);

  const debt = { customerId: customer.customerId, owedCents: sale.totalCents };
  const heading = {
    ...customer,
    ...(isQuote ? asQuote(request, today) : await agreeTerms(tx, request, debt)),
    idempotencyKey,
    requestFingerprint: saleFingerprint(request),
    channel: request.channel,
    sellerId: seller.id,
    customerAddress: request.address,
    delivery: await arrangeHandover(tx, request, options, sale),
    isShippingAgreed: request.shippingCents !== undefined,
    notes: request.notes,
    expiresAt: await paymentDeadline(tx),
  };
  const order = await openOrder(tx, { heading, sale, stock, actor });
  if (!isQuote) await settleAtCounter(tx, await lockOrder(tx, order.id), { ...request, actor });
  await auditSale(tx, isQuote ? 'quote.made' : 'order.sold', order, actor);
  return order;
}

/** Customer, order, payment and hand-over, all or none. Sent again, it gives the same order. */
export async function makeSale(shop: Shop, submission: Submission): Promise<SaleMade> {
  const options = await readDeliveryOptions(shop, submission.request.address ?? {});
  const order = await shop.db.transaction(
    async (tx) => (await findResent(tx, submission)) ?? createSale(tx, submission, options),
  );
  const customerUrl = customerUrlOf(shop.config.siteUrl, order);
  return { orderId: order.id, totalCents: order.totalCents, customerUrl };
}
