import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderFor, payInSimulator } from '#tests/support/client.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { webhookFor } from '#tests/support/provider.ts';
import { letExpire } from '#tests/support/sweep.ts';

const STOCK = 12;
const { shop, provider } = await shopWithProvider();
const admin = await shop.admin();

const actions = [
  'order',
  'pay',
  'underpay',
  'webhook',
  'expire',
  'giveUp',
  'cancel',
  'ship',
] as const;
const step = fc.record({
  action: fc.constantFrom(...actions, 'order', 'pay', 'ship'),
  target: fc.nat(3),
  amount: fc.integer({ min: 1, max: 5 }),
});
/** The steps of one round run at the same time. */
const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 5 }), {
  minLength: 3,
  maxLength: 7,
});

/** Runs the rounds on fresh products, and returns them with what the provider really took. */
async function play(
  script: { action: (typeof actions)[number]; target: number; amount: number }[][],
) {
  const bags = await shop.product({ priceCents: 3690, stockOnHand: STOCK });
  const cable = await shop.product({ priceCents: 247, unit: 'm', stockOnHand: STOCK });
  const buyer = await shop.customer();
  const first = orderFor([bags, 1]);
  const orders = [{ ...(await buyer.submit(first)).body, cents: first.expectedTotalCents }];
  const paid: { cents: number; notice: Awaited<ReturnType<typeof payInSimulator>> }[] = [];

  async function pay(url: string, cents: number) {
    const notice = await payInSimulator(url);
    paid.push({ cents, notice });
    return buyer.post('/api/payments/verify', notice);
  }

  for (const round of script) {
    const answers = await Promise.all(
      round.map(({ action, target, amount }) => {
        const { orderId, orderNsu, checkoutUrl, cents } = orders[target % orders.length];
        const setStatus = (status: string) =>
          admin.post(`/api/admin/orders/${orderId}/status`, { status });
        const earlier = paid[target % paid.length];
        return {
          async order() {
            const order = orderFor([cable, amount - 0.5], [bags, amount]);
            const answer = await buyer.submit(order);
            if (answer.status === 200)
              orders.push({ ...answer.body, cents: order.expectedTotalCents });
            return answer;
          },
          pay: () => pay(checkoutUrl, cents),
          underpay: async () => pay(await provider.makeLink(orderNsu, 100), 100),
          webhook: async () =>
            earlier && buyer.post('/api/payments/webhook', webhookFor(earlier.notice)),
          expire: () => letExpire(shop, orderId),
          giveUp: () => buyer.post(`/api/orders/${orderId}/cancel`),
          cancel: () => setStatus('cancelled'),
          ship: () => setStatus('shipped'),
        }[action]();
      }),
    );
    expect(answers.filter((answer) => answer && answer.status >= 500)).toEqual([]);
  }
  return { products: [bags, cable], orderIds: orders.map(({ orderId }) => orderId), paid };
}

async function expectStockToAddUp(productId: string) {
  const [stock] = await shop.sql(
    `with sold as (
       select i.quantity, o.status,
         exists (select from order_events e where e.order_id = o.id and e.status = 'shipped') as has_left
       from order_items i join orders o on o.id = i.order_id where i.product_id = $1
     )
     select on_hand::float, reserved::float,
       (select coalesce(sum(quantity), 0)::float from sold where has_left) as shipped,
       (select coalesce(sum(quantity), 0)::float from sold where status in ('pending', 'confirmed')) as open,
       (select sum(on_hand_change)::float from stock_movements where product_id = $1) as ledger_on_hand,
       (select sum(reserved_change)::float from stock_movements where product_id = $1) as ledger_reserved
     from stock_levels where product_id = $1`,
    productId,
  );
  expect(stock.on_hand).toBe(STOCK - stock.shipped);
  expect(stock.reserved).toBe(stock.open);
  expect(stock.reserved).toBeLessThanOrEqual(stock.on_hand);
  expect([stock.ledger_on_hand, stock.ledger_reserved]).toEqual([stock.on_hand, stock.reserved]);
}

async function expectMoneyToAddUp(orderIds: string[], takenCents: number) {
  const orders = await shop.sql(
    `select status, payment_status, total_cents::int as total,
       (select sum(subtotal_cents)::int from order_items where order_id = o.id) as lines,
       (select coalesce(sum(amount_cents), 0)::int from payments where order_id = o.id) as received,
       (select coalesce(sum(amount_cents), 0)::int from payments
        where order_id = o.id and (flag is null or flag = 'late')) as settling
     from orders o where id = any($1)`,
    orderIds,
  );
  expect(orders.reduce((sum, { received }) => sum + received, 0)).toBe(takenCents);
  for (const order of orders) {
    const isApproved = order.payment_status === 'approved';
    expect(order.total).toBe(order.lines);
    expect(order.settling).toBe(isApproved ? order.total : 0);
    expect(isApproved ? ['confirmed', 'shipped', 'cancelled'] : ['pending', 'cancelled']).toContain(
      order.status,
    );
  }
}

test('stock and money add up after any interleaving of orders, payments and cancellations', async () => {
  const property = fc.asyncProperty(rounds, async (script) => {
    const { products, orderIds, paid } = await play(script);
    for (const { id } of products) await expectStockToAddUp(id);
    await expectMoneyToAddUp(
      orderIds,
      paid.reduce((sum, { cents }) => sum + cents, 0),
    );
  });
  await expect(fc.assert(property, { seed: 20_261_225, numRuns: 30 })).resolves.toBeUndefined();
});
