// Where today's shop must answer otherwise than the first release did, and why.

import {
  recordedReplies,
  release,
  type OrderName,
  type ProductName,
} from '#tests/support/upgrade/release.ts';
import { Amendments } from '#tests/support/upgrade/amendments.ts';

/** Every balance that is not zero, by the one list that shows it. Below zero, the shop owes. */
export const owing: Record<string, Partial<Record<OrderName, number>>> = {
  pay: {
    unpaid: 6008,
    shortReturned: 7780,
    overReturned: 7780,
    foreignReturned: 7780,
    confirmedWithOneReal: 9900,
  },
  collect: {},
  refund: {
    cancelledPaid: -7780,
    partlyRefundedThenCancelled: -6780,
    pickupCancelled: -1250,
    readyPickupCancelled: -8000,
    cancelledPartlyRefunded: -17_505,
    anonymisedAndOwed: -17_505,
    paidAgainThenCancelled: -3890,
    repeatedAccepted: -7780,
    overAccepted: -220,
    shippedTwice: -13_500,
    reopenedAfterShipping: -13_500,
  },
  review: {
    lateUnderReview: -7780,
    repeatedUnderReview: 0,
    shortUnderReview: 7780,
    overUnderReview: 7780,
    foreignUnderReview: 7780,
    expiredUnderReview: 0,
  },
};

function oweRefunds(shop: Amendments, ...names: OrderName[]) {
  for (const name of names) {
    shop.everywhere(release.orders[name].id, { isRefundDue: true });
    shop.addToList('refund', release.orders[name].id);
  }
}

/** The product's ledger gains an entry that explains the new figure. */
function reserve(
  shop: Amendments,
  name: ProductName,
  figures: Record<'from' | 'to' | 'available', number>,
) {
  const { from, to, available } = figures;
  const id = release.products[name];
  shop.everywhere(id, { reserved: to, available, stock: available });
  const ledger = shop.bodyOf(`/api/admin/products/${id}/ledger`);
  ledger.items.unshift({ onHandChange: 0, reservedChange: to - from });
  ledger.total++;
}

/**
 * Three faults stay as they were stored, since only the owner knows what happened in the shop:
 * `cashThenPix` has R$ 115, for the release said to accept a payment that was the one confirmed by
 * hand; and the stock of `shippedTwice` and `readyPickupCancelled` waits for the next count.
 */
const corrections: Record<string, (shop: Amendments) => void> = {
  'A partial refund does not settle a cancelled order': (shop) =>
    oweRefunds(shop, 'cancelledPartlyRefunded', 'anonymisedAndOwed'),

  'An earlier refund does not cover a later payment': (shop) =>
    oweRefunds(shop, 'paidAgainThenCancelled'),

  'What was accepted beyond the total is the customer’s': (shop) =>
    oweRefunds(shop, 'repeatedAccepted', 'overAccepted', 'shippedTwice', 'reopenedAfterShipping'),

  'R$ 1 does not pay for R$ 100, and the old link asks for the wrong amount'(shop) {
    const { id, nsu } = release.orders.confirmedWithOneReal;
    shop.everywhere(id, { paymentStatus: 'pending', checkoutUrl: null });
    Object.assign(shop.bodyOf(`/api/payments/status?orderNsu=${nsu}`), {
      progress: 'pending',
      paid: false,
    });
    shop.exportedRow(id).Pagamento = 'Aguardando Pagamento';
  },

  'What was sold before the first count is reserved'(shop) {
    reserve(shop, 'lime', { from: 0, to: 10, available: 0 });
    reserve(shop, 'plaster', { from: 10, to: 20, available: 0 });
    const dashboard = shop.bodyOf('/api/admin/dashboard');
    dashboard.lowStock.unshift({ id: release.products.lime, quantity: 0 });
    dashboard.products.lowInStock++;
  },

  'Goods that have left are not reserved again': (shop) =>
    reserve(shop, 'mesh', { from: 3, to: 0, available: 97 }),
};

export function correctedReplies() {
  const replies = recordedReplies();
  for (const correct of Object.values(corrections)) correct(new Amendments(replies));
  return replies;
}
