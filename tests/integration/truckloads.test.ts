import { sql } from 'drizzle-orm';
import { beforeEach, describe, expect, test } from 'vitest';
import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { describeOverload } from '#features/dispatch/load-labels.ts';
import { expireUnpaidOrders } from '#features/orders/server/expire-orders.ts';
import { formatWeekday } from '#lib/dates.ts';
import { ADDRESS, orderFor } from '#tests/support/client.ts';
import { NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { planLoad } from '#tests/support/dispatch-desk.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { linkKeyOf, saleOf, salesCounter } from '#tests/support/sales-counter.ts';

const { shop } = await shopWithProvider();
const admin = await shop.admin();
const counter = salesCounter(admin);
const ZONE = { ...NEARBY, minimumCents: 0, freeFromCents: 100_000, kilosPerTrip: 1000 };
await admin.post('/api/admin/delivery/zones', ZONE);

const newSack = () =>
  shop.product({ unit: 'SC', priceCents: 1000, weightKg: 50, stockOnHand: 9999 });
const sack = await newSack();
const sacks = (quantity: number, { id } = sack) => [{ productId: id, quantity }];
const sale = (quantity: number, extra = {}, product = sack) => ({
  ...saleOf([product, quantity]),
  address: ADDRESS,
  ...extra,
});
const oneTrip = (quantity: number, delivery = {}, product = sack) => ({
  ...orderFor([product, quantity]),
  expectedTotalCents: quantity * 1000 + 1500,
  delivery,
});
const priced = async (quantity: number, extra = {}) =>
  (
    await shop
      .visitor()
      .post('/api/cart/price', { items: sacks(quantity), address: ADDRESS, ...extra })
  ).body;
const offered = async (quantity = 1, extra = {}) =>
  (await priced(quantity, extra)).deliveryOptions.delivery;
const buy = async (body: object) => (await shop.customer()).submit(body);
const deliveryOf = async (id: string) => (await orderDesk(admin, id).read()).delivery;
const weightOf = async ({ id }: { id: string }) =>
  (await admin.get(`/api/admin/products/${id}`)).body.weightKg;

async function configure(settings: object) {
  const none = {
    deliveriesPerDay: null,
    kilosPerDay: null,
    deliveriesPerPeriod: null,
    kilosPerPeriod: null,
  };
  const saved = await admin.post('/api/admin/delivery/settings', {
    ...PICKUP,
    ...none,
    closedDates: [],
    ...settings,
  });
  expect(saved.status).toBe(200);
}

await configure({});
const [first, second, third] = (await offered()).days;

beforeEach(async () => {
  await configure({});
  for (const { id } of await shop.sql(`select id from orders where state = 'placed'`)) {
    await orderDesk(admin, id).moveTo('cancelled');
  }
});

describe('freight by trip', () => {
  test('is the same in the cart, an orçamento, the order and a staff sale', async () => {
    const freight = { method: 'delivery', cents: 3000, trips: 2 };
    expect(await priced(21)).toMatchObject({ freight, kilos: 1050, totalCents: 24_000 });
    expect((await counter.preview(sale(21))).body.freight).toEqual(freight);
    const { notes } = (await admin.get('/api/delivery/offers?zipCode=30130010&kilos=50')).body;
    expect(notes[0]).toMatch(/^Frete: R\$\s15,00 a cada 1\.000 kg$/);
    await admin.post('/api/estimates', { items: sacks(21), zipCode: '30130010' });
    expect(await shop.sql('select content from estimates')).toMatchObject([
      { content: { freight } },
    ]);

    expect((await buy(oneTrip(21))).body.error.code).toBe('TOTAL_CHANGED');
    const bought = await buy({ ...oneTrip(21), expectedTotalCents: 24_000 });
    for (const { body } of [bought, await counter.sell(sale(21))]) {
      expect(await orderDesk(admin, body.orderId).read()).toMatchObject({
        shippingCents: 3000,
        delivery: { trips: 2 },
      });
    }
  });

  test('warns of a load that is more than one trip carries', async () => {
    const { orderId } = (await counter.sell(sale(21))).body;
    const load = await planLoad(admin, orderId);
    expect(describeOverload(await load.read())).toMatch(/pesa 1\.050 kg.* até 1\.000 kg/);
    const lineId = (await load.read()).stops[0].items[0].id;
    await load.replan({ stops: [{ orderId, part: [{ lineId, quantity: 20 }] }] });
    expect(describeOverload(await load.read())).toBeNull();
  });

  test('is free for one trip only, by the threshold or by a coupon', async () => {
    expect((await priced(100)).freight).toMatchObject({ cents: 6000, trips: 5 });
    await admin.post('/api/admin/coupons', { code: 'FRETE', discount: { kind: 'free_freight' } });
    expect((await priced(21, { couponCode: 'FRETE' })).freight).toMatchObject({
      cents: 1500,
      trips: 2,
    });
    const { body } = await buy({ ...oneTrip(20), couponCode: 'FRETE', expectedTotalCents: 20_000 });
    const desk = orderDesk(admin, body.orderId);
    await desk.edit(sacks(21));
    expect((await desk.read()).shippingCents).toBe(1500);
  });

  test('follows an edit, but not a weight corrected after the order', async () => {
    const product = await newSack();
    const desk = orderDesk(admin, (await counter.sell(sale(20, {}, product))).body.orderId);
    await desk.edit(sacks(41, product));
    const charged = { shippingCents: 4500, delivery: { trips: 3 } };
    expect(await desk.read()).toMatchObject(charged);

    await admin.send('PATCH', `/api/admin/products/${product.id}`, {
      changes: { weightKg: 500 },
      seen: { weightKg: 50 },
    });
    expect(await weightOf(product)).toBe(500);
    expect((await desk.edit(sacks(41, product), { day: third })).status).toBe(200);
    expect(await desk.read()).toMatchObject(charged);
    await desk.edit(sacks(41, product), { shippingCents: 9000 });
    expect((await desk.read()).delivery).not.toHaveProperty('trips');
  });
});

describe('capacity', () => {
  test('the last slot goes to one of two buyers who are both past every other check', async () => {
    await configure({ deliveriesPerDay: 1 });
    // Other goods and other customers, so that only the slot can make one wait for the other.
    const rivals = [
      { buyer: await shop.customer(), product: await newSack() },
      { buyer: await shop.customer(), product: await newSack() },
    ];
    const waiting = `select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`;
    const sent = await shop.db.transaction(async (tx) => {
      await tx.execute(sql`lock table order_events in share mode`);
      const orders = rivals.map(({ buyer, product }) =>
        buyer.submit(oneTrip(1, { day: first }, product)),
      );
      await expect.poll(() => shop.sql(waiting), { timeout: 20_000 }).toHaveLength(2);
      return orders;
    });
    const outcomes = (await Promise.all(sent)).map(({ body }) =>
      String(body.error?.code ?? 'placed'),
    );
    expect(outcomes.toSorted()).toEqual(['SLOT_FULL', 'placed']);
    const stocks = await Promise.all(rivals.map(({ product }) => shop.stockOf(product.id)));
    expect(new Set(stocks)).toEqual(new Set([9998, 9999]));
  });

  test('a full period or day is not offered, until its order is cancelled or expires', async () => {
    await configure({ deliveriesPerPeriod: 1 });
    const morning = { day: first, period: 'morning' };
    const { orderId } = (await buy(oneTrip(1, morning))).body;
    expect((await offered()).fullPeriods).toEqual({ [first]: ['morning'] });
    expect((await offered(1, { replacedOrderId: orderId })).fullPeriods).toBeUndefined();
    expect((await buy(oneTrip(1, morning))).body.error.message).toMatch(/de manhã\. Escolha outro/);

    await buy(oneTrip(1));
    expect((await offered()).days[0]).toBe(second);
    expect(await deliveryOf((await buy(oneTrip(1))).body.orderId)).toMatchObject({
      firstDay: second,
    });
    expect(await deliveryOf((await counter.sell(sale(1))).body.orderId)).toMatchObject({
      firstDay: second,
    });
    expect((await offered()).days[0]).toBe(third);

    await orderDesk(admin, orderId).moveTo('cancelled');
    expect((await offered()).days.slice(0, 2)).toEqual([first, third]);
    await shop.sql(`update orders set expires_at = now() - interval '1 minute'`);
    await expireUnpaidOrders(shop.db);
    expect((await offered()).days.slice(0, 2)).toEqual([first, second]);
  });

  test('a buyer who changes an unpaid order keeps its slot', async () => {
    await configure({ deliveriesPerDay: 1 });
    const buyer = await shop.customer();
    await buyer.submit(oneTrip(1, { day: first }), 'before');
    const changed = await buyer.submit({ ...oneTrip(2, { day: first }), replacesKeys: ['before'] });
    expect(changed.status).toBe(200);
  });

  test('kilos decide what is offered, and an outsize order takes an empty day', async () => {
    await configure({ kilosPerDay: 500 });
    await buy(oneTrip(6, { day: first }));
    expect((await offered(4)).days[0]).toBe(first);
    expect((await offered(5)).days[0]).toBe(second);
    expect(await deliveryOf((await buy(oneTrip(20))).body.orderId)).toMatchObject({
      firstDay: second,
    });
    expect((await offered(1)).days.slice(0, 2)).toEqual([first, third]);
  });

  test('with every day full, only pickup is left', async () => {
    await configure({ deliveriesPerDay: 1 });
    for (const day of (await offered()).days) await counter.sell(sale(1, { day }));
    expect((await priced(1)).obstacle.code).toBe('SLOT_FULL');
    expect((await buy(oneTrip(1))).body.error.code).toBe('SLOT_FULL');
    const pickup = { ...orderFor([sack, 1]), delivery: { method: 'pickup', day: first } };
    expect((await buy(pickup)).status).toBe(200);
  });

  test('staff are warned of a full day, and may overbook it in a sale or an edit', async () => {
    await configure({ kilosPerDay: 500 });
    const desk = orderDesk(admin, (await counter.sell(sale(6, { day: first }))).body.orderId);
    const extra = sale(5, { day: first });
    expect((await counter.preview(extra)).body.slotWarning).toMatch(/Não há mais vaga/);
    expect((await counter.sell(extra)).body.error.code).toBe('SLOT_FULL');
    expect((await counter.sell({ ...extra, overbook: true })).status).toBe(200);

    expect((await desk.preview(sacks(7))).body.slotWarning).toMatch(/Não há mais vaga/);
    expect((await desk.edit(sacks(7))).body.error.code).toBe('SLOT_FULL');
    expect((await desk.edit(sacks(7), { overbook: true })).status).toBe(200);
    expect((await desk.edit(sacks(6))).status).toBe(200);
    expect((await desk.edit(sacks(6), { day: second })).status).toBe(200);
    expect((await desk.edit(sacks(6), { day: first })).body.error.code).toBe('SLOT_FULL');
  });

  test('an accepted orçamento and a reopened order move on if their day was taken', async () => {
    await configure({ deliveriesPerDay: 1 });
    const quote = (await counter.sell(sale(1, { day: first, finish: 'quote' }))).body;
    const lapsed = orderDesk(admin, (await buy(oneTrip(1, { day: first }))).body.orderId);
    await lapsed.moveTo('cancelled');
    expect((await buy(oneTrip(1, { day: first }))).status).toBe(200);

    await shop.visitor().post(`/api/orders/${quote.orderId}/accept`, {}, linkKeyOf(quote));
    expect((await lapsed.confirm({ reopen: true })).status).toBe(200);
    const moved = [await orderDesk(admin, quote.orderId).read(), await lapsed.read()];
    expect(moved.map(({ delivery }) => delivery.day ?? delivery.firstDay)).toEqual([second, third]);
    for (const order of moved) expect(JSON.stringify(order.history)).toContain('Sem vaga em');
    const seen = await shop.visitor().get(`/api/orders/${quote.orderId}`, linkKeyOf(quote));
    const why = `O dia mudou porque não havia mais vaga em ${formatWeekday(first)}.`;
    for (const order of [seen.body, moved[1]]) expect(handoverLines(order)).toContain(why);

    const unpromised = await deliveryOf((await counter.sell(sale(1))).body.orderId);
    expect([unpromised.firstDay > third, unpromised.movedFrom]).toEqual([true, undefined]);
  });

  test('a closed date is offered for neither delivery nor pickup, and staff are asked', async () => {
    await configure({ closedDates: [second] });
    const { delivery, pickup } = (await priced(1)).deliveryOptions;
    expect([...delivery.days, ...pickup.days]).not.toContain(second);
    expect((await buy(oneTrip(1, { day: second }))).body.error.code).toBe('DAY_UNAVAILABLE');
    expect((await counter.sell(sale(1, { day: second }))).body.error.message).toMatch(/não abre/);
  });

  test('a limit of zero is refused, and a caller that knows no limits leaves them', async () => {
    await configure({ kilosPerDay: 500, closedDates: [third, '', second, third] });
    const settings = '/api/admin/delivery/settings';
    expect((await admin.post(settings, { ...PICKUP, kilosPerDay: 0 })).status).toBe(400);
    expect((await admin.post(settings, PICKUP)).body).toMatchObject({
      kilosPerDay: 500,
      closedDates: [second, third],
    });
  });
});

describe('weights', () => {
  test('a proposal counts only once accepted, and never replaces a weight given meanwhile', async () => {
    const lime = await shop.product({ name: 'CAL HIDRATADA 20KG', unit: 'SC' });
    const block = await shop.product({ name: 'Bloco 14x19x39' });
    expect((await admin.get('/api/admin/products/weights')).body.items).toMatchObject([
      { id: lime.id, proposal: { weightKg: 20, basis: 'name' } },
      { id: block.id, proposal: null },
    ]);
    expect((await priced(1, { items: sacks(99, lime) })).kilos).toBe(0);

    const weigh = async (...weights: object[]) =>
      (await admin.post('/api/admin/products/weights', { weights })).body;
    const accepted = { id: lime.id, unit: 'SC', weightKg: 20 };
    expect(await weigh(accepted, { id: block.id, unit: 'MIL', weightKg: 9000 })).toEqual({
      saved: 1,
      skipped: 1,
    });
    expect(await weigh(accepted)).toEqual({ saved: 1, skipped: 0 });
    expect(await weigh({ ...accepted, weightKg: 25 })).toEqual({ saved: 0, skipped: 1 });
    expect([await weightOf(lime), await weightOf(block)]).toEqual([20, null]);
  });

  test('an import sets one, and undoing it brings back the last', async () => {
    const product = await newSack();
    const desk = importDesk(admin);
    const id = await desk.run(['ref;preco;Peso (g)', `${product.reference};10,00;25500`]);
    expect(await weightOf(product)).toBe(25.5);
    await desk.undo(id);
    expect(await weightOf(product)).toBe(50);
  });
});
