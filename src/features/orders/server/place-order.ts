import { createHash } from 'node:crypto';
import { and, eq, or } from 'drizzle-orm';
import type { Locality } from '#features/delivery/contracts.ts';
import { planDelivery } from '#features/delivery/server/plan-delivery.ts';
import { reserveStock } from '#features/inventory/server/reservations.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { priceItems } from '#features/pricing/server/price-items.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { formatMoney, MAX_PRICE_CENTS } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import { insertInBulk } from '#server/database/bulk.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { OrderDetail, OrderRequest } from '../contracts.ts';
import { recordOrderEvent } from './order-events.ts';
import { detailOf, readOrderLines } from './order-queries.ts';

/** InfinitePay makes no link for less. */
const MIN_TOTAL_CENTS = 100;
/** Each one holds stock, so one account must not be able to empty the shelves for free. */
const MOST_UNPAID_ORDERS = 10;
const HOUR_MS = 60 * 60 * 1000;

export interface Submission {
  customerId: string;
  actor: Actor;
  idempotencyKey: string;
  request: OrderRequest;
  /** Where the address's CEP is, if that is known. */
  locality?: Locality | null;
}

function fingerprintOf(request: OrderRequest): string {
  return createHash('sha256').update(JSON.stringify(request)).digest('base64url');
}

/** One look at the customer's orders, for the one this key made and for how many are unpaid. */
async function lookBack(tx: Transaction, { customerId, idempotencyKey }: Submission) {
  const hasKey = eq(orders.idempotencyKey, idempotencyKey);
  const earlier = await tx
    .select({ id: orders.id, key: orders.idempotencyKey })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), or(hasKey, eq(orders.status, 'pending'))));
  return {
    resentId: earlier.find(({ key }) => key === idempotencyKey)?.id,
    unpaidCount: earlier.length,
  };
}

async function readResent(
  tx: Transaction,
  id: string,
  request: OrderRequest,
): Promise<OrderDetail> {
  const order = onlyRow(await tx.select().from(orders).where(eq(orders.id, id)));
  if (order.requestFingerprint !== fingerprintOf(request)) throw new ShopError('KEY_REUSED');
  return detailOf(order, await readOrderLines(tx, id));
}

function refuseWrongTotal(totalCents: number, expectedTotalCents: number): void {
  if (totalCents > MAX_PRICE_CENTS) throw new ShopError('TOTAL_TOO_HIGH');
  if (totalCents !== expectedTotalCents) {
    const message = `O total do pedido mudou para ${formatMoney(totalCents)}. Confira antes de pagar.`;
    throw new ShopError('TOTAL_CHANGED', { message, details: { totalCents } });
  }
  if (totalCents < MIN_TOTAL_CENTS) throw new ShopError('TOTAL_TOO_LOW');
}

async function createOrder(tx: Transaction, submission: Submission): Promise<OrderDetail> {
  const { customerId, idempotencyKey, request, locality = null } = submission;
  const productIds = request.items.map(({ productId }) => productId);

  const settings = await readSettings(tx);
  const stock = await lockStock(tx, productIds);
  const address = request.delivery?.method === 'pickup' ? undefined : request.address;
  const plan = await planDelivery(tx, { choice: request.delivery, address, locality });
  const { problems, ...sale } = await priceItems(tx, request.items, {
    shippingFor: plan.shippingFor,
  });
  const [problem] = problems;
  if (problem)
    throw new ShopError(problem.code, { message: problem.message, details: { problems } });

  const delivery = plan.arrange(sale.goodsCents);
  const { subtotalCents, shippingCents, totalCents } = sale;
  refuseWrongTotal(totalCents, request.expectedTotalCents);
  const lines = sale.lines.map((line) => ({
    productId: line.productId,
    productName: line.productName,
    productReference: line.productReference,
    unit: line.unit,
    unitPriceCents: line.unitPriceCents,
    quantity: line.quantity,
    subtotalCents: line.subtotalCents,
  }));

  const id = crypto.randomUUID();
  const values: typeof orders.$inferInsert = {
    id,
    customerId,
    idempotencyKey,
    requestFingerprint: fingerprintOf(request),
    subtotalCents,
    shippingCents,
    totalCents,
    customerName: request.customer.name,
    customerEmail: request.customer.email,
    customerPhone: request.customer.phone,
    customerDocument: request.customer.document,
    customerAddress: address,
    delivery,
    notes: request.notes,
    paymentProvider: 'infinitepay',
    paymentMethod: 'infinitepay',
    // The order's own id, so that the owner recognises it in the provider's app.
    paymentReference: id,
    expiresAt: new Date(Date.now() + Number(settings.unpaid_order_hours) * HOUR_MS),
  };
  const order = onlyRow(await tx.insert(orders).values(values).returning());
  const items = lines.map((line, position) => ({ ...line, orderId: id, position }));
  await insertInBulk(tx, orderItems, items);
  await reserveStock(tx, id, lines, stock);
  await recordOrderEvent(tx, order, { actor: submission.actor });
  return detailOf(order, lines);
}

/**
 * Prices the cart from the database, reserves its stock and freezes it as an order, all or nothing.
 * The same submission sent again gives the same order.
 */
export async function placeOrder(db: Database, submission: Submission): Promise<OrderDetail> {
  return db.transaction(async (tx) => {
    await takeLock(tx, `customer:${submission.customerId}`);
    const { resentId, unpaidCount } = await lookBack(tx, submission);
    if (resentId) return readResent(tx, resentId, submission.request);

    if (unpaidCount >= MOST_UNPAID_ORDERS) throw new ShopError('TOO_MANY_UNPAID_ORDERS');
    return createOrder(tx, submission);
  });
}
