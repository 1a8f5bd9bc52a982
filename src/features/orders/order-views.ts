import { moneyOf, underReview, type Account } from '#features/payments/ledger.ts';
import { paymentSourceOf, paymentStatusOf } from '#features/payments/payment-status.ts';
import type { OrderDetail, OrderLine, OrderSummary, Withdrawal } from './contracts.ts';
import { trueLinesOf } from './goods.ts';
import { statusOf, type Statuses } from './order-status.ts';
import { isPickup, type Line, type Order } from './order.ts';
import { quoteOf } from './quote.ts';
import { returnedCentsOf } from './returns.ts';

export function statusesOf(order: Account & Pick<Order, 'stage' | 'terms'>): Statuses {
  return { status: statusOf(order), paymentStatus: paymentStatusOf(order) };
}

/** The link for what is still to pay. When nothing is, the last one that was made. */
export function checkoutUrlOf(order: Order): string | null {
  const { balanceCents } = moneyOf(order);
  const offered = order.links.filter(({ isRetired }) => !isRetired);
  const link =
    balanceCents > 0
      ? offered.find(({ amountCents }) => amountCents === balanceCents)
      : offered.at(-1);
  return link?.url ?? null;
}

export function summaryOf(order: Order): OrderSummary {
  return {
    id: order.id,
    orderNsu: order.paymentReference,
    ...statusesOf(order),
    ...paymentSourceOf(order),
    checkoutUrl: checkoutUrlOf(order),
    totalCents: order.totalCents,
    balanceCents: moneyOf(order).balanceCents,
    terms: order.terms,
    dueOn: order.dueOn,
    changeForCents: order.changeForCents,
    isPickup: isPickup(order),
    quote: quoteOf(order),
    customer: {
      name: order.customerName,
      email: order.customerEmail,
      phone: order.customerPhone,
      document: order.customerDocument,
    },
    createdAt: order.createdAt.toISOString(),
  };
}

function lineOf(line: Line): OrderLine {
  return {
    id: line.id,
    productId: line.productId,
    productName: line.productName,
    displayName: line.displayName,
    productReference: line.productReference,
    unit: line.unit,
    listPriceCents: line.listPriceCents,
    unitPriceCents: line.unitPriceCents,
    priceReason: line.priceReason,
    quantity: line.quantity,
    handedOver: line.handedOver,
    returned: line.returned,
    subtotalCents: line.subtotalCents,
    discountCents: line.discountCents,
  };
}

export function withdrawalOf(withdrawal: Order['withdrawals'][number]): Withdrawal {
  return {
    requestedAt: withdrawal.requestedAt.toISOString(),
    reason: withdrawal.reason,
    closedAt: withdrawal.closedAt?.toISOString() ?? null,
    answer: withdrawal.answer,
  };
}

/** Everything in it may be shown to the order's customer. */
export function detailOf(order: Order): OrderDetail {
  const { receivedCents, refundedCents } = moneyOf(order);
  const withdrawals = order.withdrawals.map(withdrawalOf);
  return {
    ...summaryOf(order),
    subtotalCents: order.subtotalCents,
    discountCents: order.discountCents,
    couponCode: order.couponCode,
    shippingCents: order.shippingCents,
    isShippingAgreed: order.isShippingAgreed,
    returnedCents: returnedCentsOf(order.lines),
    receivedCents,
    refundedCents,
    paymentsUnderReview: underReview(order.ledger).flatMap(({ id, flag, amountCents }) =>
      flag ? { id, flag, amountCents } : [],
    ),
    address: order.customerAddress,
    delivery: order.delivery,
    deliveredAt: order.deliveredAt?.toISOString() ?? null,
    cancellation: order.cancelCause && { cause: order.cancelCause, message: order.cancelMessage },
    withdrawal: withdrawals.at(-1) ?? null,
    withdrawals,
    recipient: order.recipient,
    notes: order.notes,
    trackingNote: order.trackingNote,
    expiresAt: order.expiresAt.toISOString(),
    items: trueLinesOf(order).map(lineOf),
    slips: order.slips.map(({ id, kind, lines, createdAt }) => ({
      id,
      kind,
      lines,
      createdAt: createdAt.toISOString(),
    })),
  };
}
