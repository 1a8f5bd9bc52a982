import { expect, test } from 'vitest';
import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { dayOf } from '#lib/dates.ts';
import { ADDRESS } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { linkKeyOf, saleOf, salesCounter } from '#tests/support/sales-counter.ts';

const shop = await shopForThisFile();
const [owner, clerk] = await Promise.all([shop.staff('owner'), shop.staff('counter')]);
const counter = salesCounter(clerk);
const visitor = shop.visitor();

/** Four bags of the ten in stock: R$ 40,00. */
async function quote(changes = {}) {
  const bags = await shop.product({ priceCents: 1000, stockOnHand: 10 });
  const sale = { ...saleOf([bags, 4]), terms: 'prepaid', finish: 'quote', ...changes };
  const { body } = await counter.sell(sale);
  const id: string = body.orderId;
  return {
    id,
    bags,
    sale,
    desk: orderDesk(owner, id),
    byLink: (action: string, json = {}) =>
      visitor.post(`/api/orders/${id}/${action}`, json, linkKeyOf(body)),
    reserved: async () => (await owner.get(`/api/admin/products/${bags.id}`)).body.reserved,
  };
}

async function listed(query: string) {
  const { items } = (await clerk.get(`/api/admin/quotes?${query}`)).body;
  return items.map(({ id }: { id: string }) => id);
}

test('an orçamento reserves nothing, is no order, and takes neither money nor a status', async () => {
  const before = (await owner.get('/api/admin/dashboard')).body.orders;
  const { id, desk, byLink, reserved } = await quote();

  const attempts = await Promise.all([
    desk.confirm(),
    desk.transact('payment', 4000),
    desk.moveTo('delivered'),
    desk.moveTo('cancelled'),
    byLink('payment-link'),
    byLink('cancel'),
    byLink('withdrawal'),
  ]);
  expect(new Set(attempts.map(({ body }) => body.error?.code))).toEqual(
    new Set(['QUOTE_NOT_ACCEPTED']),
  );
  expect(await reserved()).toBe(0);
  expect((await owner.get('/api/admin/dashboard')).body.orders).toEqual(before);
  const today = dayOf(new Date());
  for (const path of ['orders', `orders/export?from=${today}&to=${today}`]) {
    const { status, text } = await owner.get(`/api/admin/${path}`);
    expect([status, text.toLowerCase().includes(id.slice(0, 8))]).toEqual([200, false]);
  }
  expect(await listed('kind=open')).toContain(id);
});

test('the customer accepts twice with no login, and pays the quoted price once', async () => {
  const { id, bags, desk, byLink, reserved } = await quote();
  await shop.sql('update products set price_cents = 1500 where id = $1', bags.id);

  const answers = await Promise.all([byLink('accept'), byLink('accept')]);
  expect(answers.map(({ body }) => body.quote.standing)).toEqual(['accepted', 'accepted']);
  expect(await reserved()).toBe(4);

  await visitor.pay((await byLink('payment-link')).body.checkoutUrl);
  expect(await desk.read()).toMatchObject({
    status: 'confirmed',
    receivedCents: 4000,
    balanceCents: 0,
  });
  expect((await byLink('decline')).body.error.code).toBe('QUOTE_ACCEPTED');
  expect(await listed('kind=accepted')).toContain(id);
});

test('a page opened before an edit cannot accept the new total', async () => {
  const { id, bags, desk, byLink, reserved } = await quote({ terms: 'on_delivery' });
  const { version } = await desk.read();
  const items = [{ productId: bags.id, quantity: 6 }];
  await owner.post(`/api/admin/orders/${id}/edit`, { version, items });

  const stale = { expectedTotalCents: 4000 };
  const answers = [
    await byLink('accept', stale),
    await counter.accept(id, { ...stale, paymentMethod: 'cash' }),
  ];
  expect(answers.map(({ body }) => body.error?.code)).toEqual(['TOTAL_CHANGED', 'TOTAL_CHANGED']);
  expect(await reserved()).toBe(0);
  expect((await byLink('accept', { expectedTotalCents: 6000 })).body.balanceCents).toBe(6000);
});

test('with no day agreed and no calendar, the customer is promised none', async () => {
  const { byLink } = await quote({ address: ADDRESS, shippingCents: 2500 });
  const { body } = await byLink('accept');
  expect(handoverLines(body).at(-1)).toBe('Entrega: sem dia marcado');
});

test('nobody else can answer it', async () => {
  const { id } = await quote();
  for (const [person, status] of [
    [visitor, 401],
    [await shop.customer(), 404],
    [clerk, 404],
  ] as const) {
    expect((await person.post(`/api/orders/${id}/accept`)).status).toBe(status);
    expect((await person.post(`/api/orders/${id}/decline`)).status).toBe(status);
  }
});

test('staff turn it into a sale paid and handed over, and a second payment is refused', async () => {
  const { id, reserved } = await quote();
  const [acceptance, key] = [{ finish: 'handed_over', paymentMethod: 'pix' }, crypto.randomUUID()];
  await counter.accept(id, acceptance, key);

  const resent = await counter.accept(id, acceptance, key);
  expect(resent.body).toMatchObject({ status: 'delivered', receivedCents: 4000 });
  expect((await counter.accept(id, acceptance)).body.error.code).toBe('QUOTE_ACCEPTED');
  expect(await reserved()).toBe(0);
});

test('it holds through its last day and no longer', async () => {
  const validUntil = dayOf(new Date());
  const [lastDay, late] = [
    await quote({ validUntil, terms: 'on_delivery' }),
    await quote({ validUntil }),
  ];
  await shop.sql(
    'update orders set quote_valid_until = quote_valid_until - 1 where id = $1',
    late.id,
  );

  expect((await lastDay.byLink('accept')).body.status).toBe('confirmed');
  expect((await late.byLink('accept')).body.error.code).toBe('QUOTE_EXPIRED');
  expect((await counter.accept(late.id)).body.error.code).toBe('QUOTE_EXPIRED');
  expect(await listed('kind=expired')).toEqual([late.id]);
});

test('it stays open while the goods, the credit or the customer stand in the way', async () => {
  const short = await quote();
  const { orderId } = (await counter.sell(saleOf([short.bags, 7]))).body;
  expect((await short.byLink('accept')).body.error.message).toContain('só temos 3');
  await orderDesk(owner, orderId).moveTo('cancelled');
  expect((await short.byLink('accept')).status).toBe(200);

  const { desk, byLink, reserved } = await quote({ terms: 'on_account' });
  expect((await byLink('accept')).body.error.code).toBe('NO_CREDIT');
  await shop.sql(
    'update customers set blocked_at = now() where id = $1',
    (await desk.read()).customerId,
  );
  expect((await byLink('accept')).body.error.code).toBe('CUSTOMER_BLOCKED');
  expect([await reserved(), (await desk.read()).quote.standing]).toEqual([0, 'open']);
});

test('one that was declined or remade cannot be accepted, nor an accepted one remade', async () => {
  const [declined, remade, accepted] = await Promise.all([quote(), quote(), quote()]);
  await Promise.all([declined.byLink('decline'), accepted.byLink('accept')]);
  const remake = ({ id, sale }: typeof remade) => counter.sell({ ...sale, replacesQuoteId: id });
  await remake(remade);

  expect((await declined.byLink('accept')).body.error.code).toBe('QUOTE_DECLINED');
  expect((await remade.byLink('accept')).body.error.code).toBe('QUOTE_DECLINED');
  expect((await remake(accepted)).body.error.code).toBe('QUOTE_ACCEPTED');
  expect((await listed('kind=declined')).sort()).toEqual([declined.id, remade.id].sort());
});

test("lists the storefront's estimates too, and starts a sale from one", async () => {
  const { id, bags } = await quote();
  const items = [{ productId: bags.id, quantity: 2 }];
  const { code } = (await visitor.post('/api/estimates', { items })).body;

  expect(await listed('pageSize=2')).toEqual([code, id]);
  expect(await listed(`search=${code.toLowerCase()}`)).toEqual([code]);
  expect((await clerk.get(`/api/admin/quotes/${code}/seed`)).body.lines).toMatchObject(items);
});
