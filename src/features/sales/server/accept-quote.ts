import { refuseBlocked } from '#features/customers/server/refuse-blocked.ts';
import { deliveryOptionsFor } from '#features/delivery/delivery-options.ts';
import { fitIn } from '#features/delivery/server/book-slot.ts';
import { readDeliveryTerms } from '#features/delivery/server/delivery-terms.ts';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { byProduct, leftToHandOver } from '#features/orders/goods.ts';
import type { Order } from '#features/orders/order.ts';
import { quoteOf } from '#features/orders/quote.ts';
import { agreeTerms } from '#features/orders/server/agree-terms.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import { paymentDeadline } from '#features/orders/server/expire-orders.ts';
import { lockOrderOrQuote } from '#features/orders/server/lock-order.ts';
import { readOrder } from '#features/orders/server/read-orders.ts';
import { priceItems } from '#features/pricing/server/price-items.ts';
import { dayOf } from '#lib/dates.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { staffDelivery } from '../handover.ts';
import type { Acceptance } from '../quote-contracts.ts';
import { settlementFault } from '../sale-fault.ts';
import { refuseFault, refuseProblems } from './refuse-sale.ts';
import { settleAtCounter, type AtCounter } from './settle-at-counter.ts';

type Accepting = Acceptance & AtCounter;

/** A second click passes. Money or a hand-over that the first did not record must not seem saved. */
function isDoneAlready(order: Order, accepting: Accepting): boolean {
  const { terms = order.terms, finish, paymentMethod, idempotencyKey } = accepting;
  return (
    terms === order.terms &&
    (finish !== 'handed_over' || order.stage === 'delivered') &&
    (!paymentMethod || order.ledger.some((entry) => entry.idempotencyKey === idempotencyKey))
  );
}

/** Staff may have edited it since the page that accepts it was opened. */
function refuseUnseenTotal({ totalCents }: Order, expectedCents = totalCents): void {
  if (totalCents === expectedCents) return;
  const message = `O orçamento mudou para ${formatMoney(totalCents)}. Confira antes de aceitar.`;
  throw new ShopError('TOTAL_CHANGED', { message, details: { totalCents } });
}

/** The prices are the orçamento's. Only whether the goods can still be had is asked again. */
async function reserveGoods(tx: Transaction, order: Order, actor: Actor): Promise<void> {
  const wanted = byProduct(order.lines, leftToHandOver);
  const stock = await lockStock(tx, [...wanted.keys()]);
  const items = [...wanted].map(([productId, quantity]) => ({ productId, quantity }));
  refuseProblems((await priceItems(tx, items)).problems);
  await moveGoods(tx, wanted, { kind: 'reserve', orderId: order.id, actor }, stock);
}

/** The lead time counts from now, and an agreed day that has passed is dropped. */
async function rescheduled(tx: Transaction, order: Order): Promise<OrderDelivery | null> {
  const { delivery, customerAddress: address } = order;
  if (!delivery) return null;
  const now = new Date();
  const today = dayOf(now);
  const day = delivery.day && delivery.day >= today ? delivery.day : undefined;
  const enquiry = { typed: address ?? {}, locality: null, now };
  const options = deliveryOptionsFor(await readDeliveryTerms(tx), enquiry);
  const firstDay = staffDelivery(options, { address, day })?.firstDay;
  return { ...delivery, day, firstDay };
}

/** Turns an orçamento into an order placed now, at its own prices. Null: it was one already. */
export async function acceptQuote(
  tx: Transaction,
  id: string,
  accepting: Accepting,
): Promise<Order | null> {
  const { customerId } = await readOrder(tx, id);
  await refuseBlocked(tx, customerId);
  const order = await lockOrderOrQuote(tx, id);
  const standing = quoteOf(order)?.standing;
  if (!standing) throw new ShopError('QUOTE_NOT_FOUND');
  if (standing === 'expired') throw new ShopError('QUOTE_EXPIRED');
  if (standing === 'declined') throw new ShopError('QUOTE_DECLINED');
  if (standing === 'accepted') {
    if (isDoneAlready(order, accepting)) return null;
    throw new ShopError('QUOTE_ACCEPTED');
  }

  const {
    finish,
    paymentMethod,
    actor,
    terms = paymentMethod ? 'prepaid' : order.terms,
  } = accepting;
  refuseUnseenTotal(order, accepting.expectedTotalCents);
  refuseFault(settlementFault(finish, { terms, paymentMethod }));
  await reserveGoods(tx, order, actor);
  const isConfirmed = terms !== 'prepaid' && finish === 'order';
  const agreed = await agreeTerms(tx, { terms }, { customerId, owedCents: order.totalCents });
  const wanted = await rescheduled(tx, order);
  const { delivery, summary } =
    finish === 'order' ? await fitIn(tx, wanted, order.lines) : { delivery: wanted };
  const placed = await changeOrder(tx, order, {
    kind: 'quote_accepted',
    actor,
    summary,
    set: {
      ...agreed,
      state: 'placed',
      stage: isConfirmed ? 'confirmed' : 'unconfirmed',
      delivery,
      expiresAt: await paymentDeadline(tx),
      createdAt: new Date(),
    },
  });
  // Being confirmed has told the customer already.
  if (!isConfirmed) await settleAtCounter(tx, placed, accepting);
  return placed;
}
