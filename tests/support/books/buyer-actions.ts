import { orderFor, payInSimulator } from '../client.ts';
import { webhookFor } from '../provider.ts';
import { letExpire } from '../sweep.ts';
import { inStatus, type Action, type Turn } from './action.ts';

export async function placeOrder(
  { buyer, tally, size, went }: Pick<Turn, 'buyer' | 'tally' | 'size' | 'went'>,
  isPickup: boolean,
) {
  const { bags, cable, sand } = tally.shelves;
  const order = orderFor([cable, size - 0.5], [sand, 2], [bags, size]);
  const items = size % 2 === 0 ? order.items : order.items.toReversed();
  const pickup = isPickup && { address: undefined, delivery: { method: 'pickup' } };
  const call = buyer.submit({ ...order, items, ...pickup });
  if (!(await went(call))) return false;

  tally.sales.push({
    ...(await call).body,
    isPickup,
    linkCents: order.expectedTotalCents,
    totalCents: order.expectedTotalCents,
    quantities: new Map(items.map(({ productId, quantity }) => [productId, quantity])),
    charges: [],
    parts: [],
    returns: [],
    deeds: new Map(),
  });
  return true;
}

/** The provider's webhook and the buyer's return reach the shop together. */
async function payAt({ buyer, sale, went }: Turn, url: string, cents: number) {
  const notice = await payInSimulator(url);
  sale.charges.push({ cents, notice, isOdd: url !== sale.checkoutUrl });
  const heard = await Promise.all([
    went(buyer.post(`/api/payments/webhook/${sale.orderNsu}`, webhookFor(notice))),
    went(buyer.post('/api/payments/verify', { ...notice, ownNsu: sale.orderNsu })),
  ]);
  return heard.every(Boolean);
}

const pay = (turn: Turn) => payAt(turn, turn.sale.checkoutUrl, turn.sale.linkCents);
const isUnpaid = inStatus('pending');

export const buyerActions: Record<string, Action> = {
  'order a delivery': { weight: 2, run: (turn) => placeOrder(turn, false) },
  'order a pickup': { weight: 2, run: (turn) => placeOrder(turn, true) },
  pay: { suits: isUnpaid, weight: 3, run: pay },
  'pay again': { suits: ({ receivedCents }) => receivedCents > 0, run: pay },
  'pay late': { suits: inStatus('cancelled'), run: pay },
  underpay: {
    suits: isUnpaid,
    async run(turn) {
      const cents = turn.size * 100;
      return payAt(turn, await turn.provider.makeLink(turn.sale.orderNsu, cents), cents);
    },
  },
  'pay under another number': {
    async run(turn) {
      const { totalCents } = turn.sale;
      return payAt(turn, await turn.provider.makeLink(crypto.randomUUID(), totalCents), totalCents);
    },
  },
  'repeat a webhook': {
    suits: ({ payments }) => payments.length > 0,
    async run({ buyer, sale, size, went }) {
      const charge = sale.charges[size % sale.charges.length];
      const path = `/api/payments/webhook/${sale.orderNsu}`;
      return charge !== undefined && went(buyer.post(path, webhookFor(charge.notice)));
    },
  },
  'let it expire': {
    suits: isUnpaid,
    run: ({ shop, sale }) => letExpire(shop, sale.orderId).then(() => true),
  },
  'give up': {
    suits: isUnpaid,
    run: ({ buyer, sale, went }) => went(buyer.post(`/api/orders/${sale.orderId}/cancel`)),
  },
  withdraw: {
    run: ({ buyer, sale, went }) => went(buyer.post(`/api/orders/${sale.orderId}/withdrawal`, {})),
  },
};
