import { refuseBlocked } from '#features/customers/server/refuse-blocked.ts';
import type { Locality } from '#features/delivery/contracts.ts';
import { planDelivery } from '#features/delivery/server/plan-delivery.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { spendCoupon } from '#features/pricing/server/apply-coupon.ts';
import { priceItems } from '#features/pricing/server/price-items.ts';
import { formatMoney, MAX_PRICE_CENTS, MIN_TOTAL_CENTS } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { OrderRequest } from '../contracts.ts';
import type { Order } from '../order.ts';
import { agreeTerms } from './agree-terms.ts';
import { openOrder } from './open-order.ts';
import { cancelReplaced, findResent, fingerprintOf } from './sent-orders.ts';
import { holdRulesFor } from './unpaid-holds.ts';

export interface Submission {
  customerId: string;
  actor: Actor;
  idempotencyKey: string;
  request: OrderRequest;
  /** Where the address's CEP is, if that is known. */
  locality?: Locality | null;
  /** A keyed hash of the network that the request came from. */
  network?: string;
  /** The same, set only for a purchase with no account. */
  guestNetwork?: string;
}

function refuseWrongTotal(totalCents: number, expectedTotalCents: number): void {
  if (totalCents > MAX_PRICE_CENTS) throw new ShopError('TOTAL_TOO_HIGH');
  if (totalCents !== expectedTotalCents) {
    const message = `O total do pedido mudou para ${formatMoney(totalCents)}. Confira antes de pagar.`;
    throw new ShopError('TOTAL_CHANGED', { message, details: { totalCents } });
  }
  if (totalCents < MIN_TOTAL_CENTS) throw new ShopError('TOTAL_TOO_LOW');
}

export async function createOrder(tx: Transaction, submission: Submission): Promise<Order> {
  const { customerId, actor, idempotencyKey, request, locality = null } = submission;
  // The expected total can be trusted here, because any other is refused below.
  const holdRules = await holdRulesFor(tx, submission, request.expectedTotalCents);
  await cancelReplaced(tx, submission);
  const { alertsShop, ...hold } = await holdRules.grant(request.terms ?? 'prepaid');

  const productIds = request.items.map(({ productId }) => productId);

  const customer = await refuseBlocked(tx, customerId);
  const stock = await lockStock(tx, productIds);
  const address = request.delivery?.method === 'pickup' ? undefined : request.address;
  const plan = await planDelivery(tx, { choice: request.delivery, address, locality });
  const { problems, ...priced } = await priceItems(tx, request.items, {
    customerDiscountBasisPoints: customer.discountBasisPoints,
    shippingFor: plan.shippingFor,
  });
  const [problem] = problems;
  if (problem)
    throw new ShopError(problem.code, { message: problem.message, details: { problems } });

  // A guest's record is new each time, so the phone is all that tells their orders together.
  const buyer = customer.userId ? { customerId } : { phone: request.customer.phone };
  const { couponCode } = request;
  const sale = couponCode
    ? await spendCoupon(tx, couponCode, { sale: priced, buyer, shippingFor: plan.shippingFor })
    : priced;
  const delivery = await plan.arrange(sale);
  refuseWrongTotal(sale.totalCents, request.expectedTotalCents);
  if (request.terms === 'on_delivery' && !plan.mayPayOnDelivery(sale.totalCents)) {
    throw new ShopError('PAY_ON_DELIVERY_UNAVAILABLE');
  }
  const heading = {
    ...(await agreeTerms(tx, request, { customerId, owedCents: sale.totalCents })),
    customerId,
    idempotencyKey,
    requestFingerprint: fingerprintOf(request),
    network: submission.network,
    guestNetwork: submission.guestNetwork,
    customerName: request.customer.name,
    customerEmail: request.customer.email,
    customerPhone: request.customer.phone,
    customerDocument: request.customer.document,
    customerAddress: address,
    delivery,
    recipient: address && request.recipient,
    couponCode,
    notes: request.notes,
    ...hold,
  };
  const order = await openOrder(tx, { heading, sale, stock, actor });
  await queueMail(tx, order.id, ['order_received']);
  if (order.terms !== 'prepaid') await queueMail(tx, order.id, ['shop_order_confirmed']);
  if (alertsShop) await queueMail(tx, order.id, ['shop_order_over_limit']);
  return order;
}

/**
 * Prices the cart from the database, reserves its stock and freezes it as an order, all or nothing.
 * The same submission sent again gives the same order.
 */
export async function placeOrder(db: Database, submission: Submission): Promise<Order> {
  return db.transaction(async (tx) => {
    await takeLock(tx, `customer:${submission.customerId}`);
    return (await findResent(tx, submission)) ?? createOrder(tx, submission);
  });
}
