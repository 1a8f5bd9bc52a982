import { refuseBarred } from '#features/customers/server/refuse-blocked.ts';
import type { Locality } from '#features/delivery/contracts.ts';
import { planDelivery } from '#features/delivery/server/plan-delivery.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { spendCoupon } from '#features/pricing/server/apply-coupon.ts';
import { priceItems } from '#features/pricing/server/price-items.ts';
import type { Settings } from '#features/settings/definitions.ts';
import { formatMoney, MAX_PRICE_CENTS, MIN_TOTAL_CENTS } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLocks } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import type { MailKind } from '#server/schema/mail.ts';
import type { OrderRequest } from '../contracts.ts';
import type { Order } from '../order.ts';
import { agreeTerms } from './agree-terms.ts';
import { openOrder } from './open-order.ts';
import { readStanding, type Standing } from './read-standing.ts';
import { cancelReplaced, findResent, fingerprintOf } from './sent-orders.ts';
import { grantHold, networkLocksFor } from './unpaid-holds.ts';

export interface Submission {
  customerId: string;
  actor: Actor;
  idempotencyKey: string;
  request: OrderRequest;
  /** A keyed hash of the network that the request came from. */
  network?: string;
  /** The same, set only for a purchase with no account. */
  guestNetwork?: string;
}

/** What was found out before the order's transaction began. */
export interface Surroundings {
  settings: Settings;
  /** Where the address's CEP is, if that is known. */
  locality: Locality | null;
}

function refuseWrongTotal(totalCents: number, expectedTotalCents: number): void {
  if (totalCents > MAX_PRICE_CENTS) throw new ShopError('TOTAL_TOO_HIGH');
  if (totalCents !== expectedTotalCents) {
    const message = `O total do pedido mudou para ${formatMoney(totalCents)}. Confira antes de pagar.`;
    throw new ShopError('TOTAL_CHANGED', { message, details: { totalCents } });
  }
  if (totalCents < MIN_TOTAL_CENTS) throw new ShopError('TOTAL_TOO_LOW');
}

/** Frees what the replaced orders hold, and says how long the new one may hold its goods unpaid. */
async function makeRoom(
  tx: Transaction,
  submission: Submission,
  standing: Standing,
  settings: Settings,
): ReturnType<typeof grantHold> {
  // The expected total can be trusted here, because any other is refused later.
  const { terms = 'prepaid', expectedTotalCents: totalCents } = submission.request;
  const hasReplaced = await cancelReplaced(tx, submission);
  const { holdings } = hasReplaced ? await readStanding(tx, submission) : standing;
  return grantHold(tx, { ...submission, ...holdings }, { terms, totalCents }, settings);
}

async function createOrder(
  tx: Transaction,
  submission: Submission,
  standing: Standing,
  { settings, locality }: Surroundings,
): Promise<Order> {
  const { customerId, actor, idempotencyKey, request } = submission;
  const { customer, deliveryTerms } = standing;
  const { alertsShop, ...hold } = await makeRoom(tx, submission, standing, settings);
  refuseBarred(customer);

  const productIds = request.items.map(({ productId }) => productId);
  const stock = await lockStock(tx, productIds);
  const address = request.delivery?.method === 'pickup' ? undefined : request.address;
  const plan = planDelivery(tx, deliveryTerms, { choice: request.delivery, address, locality });
  // Read apart from the lock: whoever held it may have changed a price or a unit too.
  const { problems, products, ...priced } = await priceItems(tx, request.items, {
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
  const mail: MailKind[] = ['order_received'];
  if (heading.terms !== 'prepaid') mail.push('shop_order_confirmed');
  if (alertsShop) mail.push('shop_order_over_limit');
  return openOrder(tx, { heading, sale, stock, products, actor, mail });
}

/** `placeOrder`, in a transaction that has locked no customer, order or stock yet. */
export async function placeOrderIn(
  tx: Transaction,
  submission: Submission,
  surroundings: Surroundings,
): Promise<Order> {
  const { customerId, request } = submission;
  const networks = networkLocksFor(submission, request.expectedTotalCents, surroundings.settings);
  await takeLocks(tx, [`customer:${customerId}`, ...networks]);
  const standing = await readStanding(tx, submission);
  const resent = standing.isKeyUsed ? await findResent(tx, submission) : undefined;
  return resent ?? createOrder(tx, submission, standing, surroundings);
}

/**
 * Prices the cart from the database, reserves its stock and freezes it as an order, all or nothing.
 * The same submission sent again gives the same order.
 */
export function placeOrder(
  db: Database,
  submission: Submission,
  surroundings: Surroundings,
): Promise<Order> {
  return db.transaction((tx) => placeOrderIn(tx, submission, surroundings));
}
