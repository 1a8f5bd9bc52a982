import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Board } from '#features/dispatch/admin-contracts.ts';
import { forgetOldStopPhotos } from '#features/dispatch/server/stop-photos.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { addDays, currentDay, dayOf } from '#lib/dates.ts';
import { askForLoad, driverWith, loadDesk, planLoad } from '#tests/support/dispatch-desk.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
await shop.change((tx) => saveSettings(tx, { pix_key: 'pix@loja.example' }));

const JPEG = Buffer.from('ffd8ffe000ff0a0d80', 'hex');
const FAILED = { outcome: 'failed', reason: 'absent' };
const DELIVERED = { outcome: 'delivered', receivedBy: 'Dona Célia' };
const forCash = (amountCents: number) => ({
  ...DELIVERED,
  payments: [{ method: 'cash', amountCents }],
});
const codeOf = async (call: Promise<{ body: { error?: { code: string } } }>) =>
  (await call).body.error?.code;

/** Ten sacks at R$ 10,00, of the hundred on the shelf. */
async function sale(terms: 'prepaid' | 'on_delivery' = 'on_delivery') {
  const sacks = await shop.product({ stockOnHand: 100, weightKg: 50 });
  const buyer = await shop.customer();
  const placed = await buyer.order([sacks, 10]);
  const desk = orderDesk(admin, placed.orderId);
  await (terms === 'prepaid' ? desk.confirm() : desk.payLater(terms));
  async function stock() {
    const { stockOnHand, reserved } = (await admin.get(`/api/admin/products/${sacks.id}`)).body;
    return [stockOnHand, reserved];
  }
  const tracked = async () => (await buyer.get(`/api/orders/${placed.orderId}`)).body;
  return { ...placed, ...desk, sacks, buyer, stock, tracked };
}

async function onTheRoad(terms?: 'prepaid') {
  const order = await sale(terms);
  const load = await planLoad(admin, order.orderId);
  await load.dispatch();
  const driver = await load.driver();
  const tap = async (fields: object) => driver.send(await load.tapAt(0, fields));
  return { order, load, driver, tap };
}

const board = async (day = ''): Promise<Board> =>
  (await admin.get(`/api/admin/dispatch/board${day && `?day=${day}`}`)).body;
const waiting = async (id: string, day?: string) =>
  (await board(day)).waiting.find(({ order }) => order.id === id);

describe('planning', () => {
  test('a load sums its weight and what is to collect, and leaves once on a double click', async () => {
    const [paid, owing] = [await sale('prepaid'), await sale()];
    const load = await planLoad(admin, owing.orderId, paid.orderId);
    const { version, ...planned } = await load.read();
    expect(planned).toMatchObject({ weight: { kilos: 1000 }, toCollectCents: 10_000, link: null });
    expect(await waiting(paid.orderId)).toBeUndefined();
    expect(await codeOf(askForLoad(admin, paid.orderId))).toBe('LOAD_CHANGED');

    const answers = await Promise.all([load.dispatch(version), load.dispatch(version)]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect([await paid.stock(), await owing.stock()]).toEqual([
      [90, 0],
      [90, 0],
    ]);
    expect((await paid.tracked()).trip).toEqual({ state: 'on_the_way', stopsBefore: 1 });
    await load.report(0, FAILED);
    expect((await paid.tracked()).trip).toEqual({ state: 'on_the_way', stopsBefore: 0 });
    expect(await codeOf(load.replan({ stops: [] }))).toBe('LOAD_CHANGED');
  });

  test('an order edited or cancelled since the screen was read stops the dispatch until it is seen', async () => {
    const [edited, cancelled] = [await sale(), await sale()];
    const load = await planLoad(admin, edited.orderId, cancelled.orderId);
    const first = (await load.read()).version;
    await edited.edit([{ productId: edited.sacks.id, quantity: 12 }]);
    expect(await codeOf(load.dispatch(first))).toBe('LOAD_CHANGED');
    const second = (await load.read()).version;
    await cancelled.moveTo('cancelled');
    expect(await codeOf(load.dispatch(second))).toBe('LOAD_CHANGED');

    expect((await load.dispatch()).body.stops).toHaveLength(1);
    expect([await edited.stock(), await cancelled.stock()]).toEqual([
      [88, 0],
      [100, 0],
    ]);
  });

  test('one prepaid order that owes a difference keeps the whole load in the shop', async () => {
    const [fine, grown] = [await sale(), await sale('prepaid')];
    await grown.edit([{ productId: grown.sacks.id, quantity: 11 }]);
    const { body } = await (await planLoad(admin, fine.orderId, grown.orderId)).dispatch();
    expect(body.error.message).toContain(grown.orderId.slice(0, 8).toUpperCase());
    expect(await fine.stock()).toEqual([100, 10]);
  });

  test('a stop moved to another day leaves its load and waits on that day', async () => {
    const order = await sale();
    const load = await planLoad(admin, order.orderId);
    const day = addDays(currentDay(), 3);
    const move = (to: string) =>
      admin.post(`/api/admin/dispatch/orders/${order.orderId}/day`, { day: to, period: 'morning' });
    expect((await move(addDays(currentDay(), -1))).status).toBe(400);
    const { version } = (await move(day)).body;
    expect((await move(day)).body.version).toBe(version);

    expect((await board()).loads.map(({ id }) => id)).not.toContain(load.id);
    expect(await waiting(order.orderId)).toBeUndefined();
    expect((await waiting(order.orderId, day))?.order.delivery).toMatchObject({ day });
  });

  test('a part says so to staff and driver, and that the sum is the whole order’s', async () => {
    const { orderId, read } = await sale();
    const load = await planLoad(admin, orderId);
    expect((await load.read()).stops[0].alerts.join()).not.toContain('parte');
    const part = [{ lineId: (await read()).items[0].id, quantity: 6 }];
    await load.replan({ stops: [{ orderId, part }] });
    await load.dispatch();
    const partNote = 'Só parte do pedido vai nesta carga. O valor a cobrar é do pedido inteiro.';
    expect((await load.read()).stops[0].alerts).toContain(partNote);
    const { stops } = (await (await load.driver()).read()).body;
    expect(stops).toMatchObject([{ partNote, toCollectCents: 10_000 }]);
  });

  test('a load sent ahead has its link on its day, and stays on the board where it is closed', async () => {
    const [day, { orderId }] = [addDays(currentDay(), 3), await sale('prepaid')];
    const planned = await admin.post('/api/admin/dispatch/loads', { day, stops: [{ orderId }] });
    const load = loadDesk(admin, planned.body.id);
    const [sent, renewed] = [(await load.dispatch()).body, (await load.link('POST')).body];
    for (const { link } of [sent, renewed]) expect(dayOf(link.expiresAt) > day).toBe(true);
    expect((await driverWith(sent.link.url).read()).status).toBe(410);

    await load.report(0, DELIVERED);
    await load.close();
    expect((await board()).loads.find(({ id }) => id === load.id)?.state).toBe('closed');
  });

  test('an order goes in two trips, and is delivered only when both have arrived', async () => {
    const order = await sale('prepaid');
    const first = await planLoad(admin, order.orderId);
    const lineId = (await order.read()).items[0].id;
    const take = (quantity: number) =>
      first.replan({ stops: [{ orderId: order.orderId, part: [{ lineId, quantity }] }] });
    expect(await codeOf(take(11))).toBe('QUANTITY_TOO_HIGH');
    await take(6);
    await first.dispatch();
    expect((await waiting(order.orderId))?.weight.kilos).toBe(200);

    const second = await planLoad(admin, order.orderId);
    await second.dispatch();
    await second.report(0, DELIVERED);
    expect((await order.read()).status).toBe('shipped');
    await first.report(0, FAILED);
    await first.close();
    expect(await order.stock()).toEqual([96, 6]);
    expect((await order.read()).slips).toMatchObject([{ lines: [{ quantity: 4 }] }]);

    const third = await planLoad(admin, order.orderId);
    await third.dispatch();
    await third.report(0, DELIVERED);
    expect([(await order.read()).status, await order.stock()]).toEqual(['delivered', [90, 0]]);
  });
});

describe('the driver’s link', () => {
  test('opens its own load alone, with a Pix code, and is stored nowhere', async () => {
    const [{ order, load, driver }, other] = [await onTheRoad(), await onTheRoad()];
    const { body, text, headers } = await driver.read();
    expect(body.stops).toMatchObject([{ toCollectCents: 10_000, pix: { amountCents: 10_000 } }]);
    expect(headers.get('Cache-Control')).toBe('no-store');
    expect(text).not.toMatch(new RegExp(`cliente.example|${order.orderId}|costCents`));
    expect(await codeOf(driver.send(await other.load.tapAt(0, DELIVERED)))).toBe('NOT_FOUND');

    const url = (await load.read()).link?.url ?? '';
    const stored = JSON.stringify(await shop.sql('select * from loads'));
    expect(stored).not.toContain(url.split('.').at(-1));
    for (const wrong of [url.replace(load.id, other.load.id), url.slice(0, -1), shop.url])
      expect((await driverWith(wrong).read()).status).toBe(410);
  });

  test('takes no tap once expired or revoked, and a new link takes that same tap', async () => {
    const { order, load, driver } = await onTheRoad();
    const tap = await load.tapAt(0, forCash(10_000));
    await load.link('DELETE');
    expect([(await driver.read()).status, (await driver.send(tap)).status]).toEqual([410, 410]);

    await load.link('POST');
    const renewed = await load.driver();
    expect((await driver.read()).status).toBe(410);
    await shop.sql(`update loads set link_expires_at = now() where id = $1`, load.id);
    expect([(await renewed.send(tap)).status, (await load.read()).link]).toEqual([410, null]);

    await load.link('POST');
    expect((await (await load.driver()).send(tap)).status).toBe(200);
    expect((await order.read()).receivedCents).toBe(10_000);
  });

  test('after the evening, acknowledges a tap that it has and refuses a new one', async () => {
    const { load, driver } = await onTheRoad();
    const tap = await load.tapAt(0, forCash(10_000));
    await driver.send(tap);
    const undo = await load.tapAt(0, { outcome: 'undone' });
    await load.close({ cash: 10_000 });
    const answers = [await driver.send(tap), await driver.send(undo), await driver.read()];
    expect(answers.map(({ status }) => status)).toEqual([200, 410, 410]);
    expect(answers[1].body.error.code).toBe('LOAD_CLOSED');
  });
});

describe('a stop', () => {
  test('sent three times at once takes its money once, and tells the customer who received it', async () => {
    const { order, load, driver } = await onTheRoad();
    const payments = [
      { method: 'cash', amountCents: 4000 },
      { method: 'pix', amountCents: 6000 },
    ];
    const tap = await load.tapAt(0, { ...DELIVERED, payments, note: 'Cachorro bravo' });
    await Promise.all([driver.send(tap), driver.send(tap), driver.send(tap)]);

    const { ledger, history, ...read } = await order.read();
    expect(read).toMatchObject({ status: 'delivered', paymentStatus: 'paid', balanceCents: 0 });
    expect([ledger, history.at(-1).actor]).toMatchObject([payments, 'Motorista']);
    const tracked = await order.tracked();
    expect(tracked.trip).toMatchObject({ state: 'delivered', receivedBy: 'Dona Célia' });
    expect(JSON.stringify(tracked)).not.toContain('Cachorro');
  });

  test('tapped by mistake is undone, with its money, and the owner is told', async () => {
    const { order, load, tap } = await onTheRoad();
    expect((await tap(forCash(100_000))).status).toBe(400);
    await tap(forCash(10_000));
    await tap({ outcome: 'undone' });
    expect(await order.read()).toMatchObject({
      status: 'shipped',
      deliveredAt: null,
      receivedCents: 0,
    });
    const [stop] = (await load.read()).stops;
    expect(stop).toMatchObject({ state: 'pending', payments: [] });
    expect(stop.alerts.join()).toContain('depois desfeito');
  });

  test('recorded by staff is not replaced by a late tap, nor undone by the driver', async () => {
    const { order, load, driver, tap } = await onTheRoad();
    const late = await load.tapAt(0, forCash(10_000));
    const clerk = loadDesk(await shop.staff('counter'), load.id);
    await clerk.report(0, forCash(10_000));
    expect(await codeOf(driver.send(late))).toBe('STOP_CHANGED');
    expect(await codeOf(tap({ outcome: 'undone' }))).toBe('STOP_CHANGED');

    expect(await codeOf(clerk.report(0, forCash(5000)))).toBe('ENTRY_NOT_REVERSIBLE');
    expect((await clerk.report(0, { ...forCash(10_000), receivedBy: 'Seu Zé' })).status).toBe(200);
    expect((await order.read()).ledger).toHaveLength(1);
  });

  test('paid online on the way has nothing to collect, and cash taken unawares is owed back', async () => {
    const { order, load, driver, tap } = await onTheRoad();
    await order.buyer.pay(order.checkoutUrl);
    expect((await driver.read()).body.stops).toMatchObject([{ toCollectCents: 0, pix: null }]);
    await tap(forCash(10_000));
    expect((await order.read()).balanceCents).toBe(-10_000);
    expect((await load.read()).stops[0].alerts.join()).toContain('pagos a mais');
  });

  test('cancelled on the way and delivered unawares keeps its money and its goods on the books', async () => {
    const { order, load, tap } = await onTheRoad();
    await order.moveTo('cancelled');
    await tap(forCash(10_000));
    const { body } = await load.close({ cash: 10_000 });
    expect(body.stops[0].alerts).toEqual(['Foi entregue, mas o pedido está cancelado.']);
    expect([(await order.read()).balanceCents, await order.stock()]).toEqual([-10_000, [90, 0]]);
  });
});

describe('the evening', () => {
  test('waits for every stop, then puts a failed one back on the board, reserved', async () => {
    const { order, load, tap } = await onTheRoad('prepaid');
    expect(await codeOf(load.close())).toBe('LOAD_CHANGED');
    await tap(FAILED);
    expect(await order.stock()).toEqual([90, 0]);
    const answers = await Promise.all([load.close(), load.close()]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);

    expect(await order.stock()).toEqual([100, 10]);
    expect(await order.read()).toMatchObject({ status: 'processing', balanceCents: 0 });
    expect((await waiting(order.orderId))?.lastTrip).toMatchObject({ reason: 'absent' });
    await order.moveTo('delivered');
    expect((await load.read()).stops[0].state).toBe('failed');
    expect((await order.tracked()).trip).toBeNull();
  });

  test('asks why money is missing, charges it to no customer, and sees a tap that came meanwhile', async () => {
    const { order, load, tap } = await onTheRoad();
    await tap(FAILED);
    const { version } = await load.read();
    await tap(forCash(10_000));
    expect(await codeOf(load.close({}, { version }))).toBe('LOAD_CHANGED');
    expect((await load.close({ cash: 9000 })).status).toBe(400);
    const { body } = await load.close({ cash: 9000 }, { note: 'Diesel' });
    expect(body).toMatchObject({ state: 'closed', countedCents: { cash: 9000 }, link: null });
    expect((await order.read()).balanceCents).toBe(0);
    expect(await codeOf(load.close({ cash: 10_000 }))).toBe('LOAD_NOT_OUT');
  });

  test('puts a cancelled order’s goods on sale, less those already recorded as returned', async () => {
    const { order, load } = await onTheRoad();
    await order.moveTo('cancelled');
    await order.takeBack([3]);
    await load.close();
    expect([await order.stock(), await waiting(order.orderId)]).toEqual([[100, 0], undefined]);
  });

  test('cancels an order that was refunded on the way, so that it does not leave again for free', async () => {
    const { order, load, tap } = await onTheRoad('prepaid');
    await order.refund(10_000);
    await tap(FAILED);
    await load.close();
    expect([await order.read(), await order.stock()]).toMatchObject([
      { status: 'cancelled', balanceCents: 0 },
      [100, 0],
    ]);
  });
});

describe('a delivery photo', () => {
  async function photographed() {
    const trip = await onTheRoad('prepaid');
    const tap = await trip.load.tapAt(0, { ...DELIVERED, note: 'Portão da Célia' });
    await trip.driver.send(tap);
    expect(await codeOf(trip.driver.sendPhoto(tap.id, Buffer.from('<svg>')))).toBe(
      'PHOTO_UNREADABLE',
    );
    await trip.driver.sendPhoto(tap.id, JPEG);
    return { ...trip, reportId: tap.id, url: (await trip.load.read()).stops[0].photoUrl ?? '' };
  }

  test('is for staff alone, and goes with its customer’s data', async () => {
    const { order, load, url } = await photographed();
    const { status, headers } = await admin.get(url);
    expect([status, headers.get('Cache-Control')]).toEqual([200, 'no-store']);
    expect([(await shop.visitor().get(url)).status, (await order.buyer.get(url)).status]).toEqual([
      401, 403,
    ]);

    const customer = `/api/admin/customers/${(await order.read()).customerId}`;
    const { visits } = (await admin.get(`${customer}/export`)).body;
    expect(visits).toMatchObject([{ receivedBy: 'Dona Célia', photoUrl: url }]);
    const anonymise = () => admin.post(`${customer}/anonymise`, {});
    expect(await codeOf(anonymise())).toBe('CUSTOMER_HAS_OPEN_ORDERS');
    await load.close({}, { note: 'Célia demorou' });
    expect((await anonymise()).status).toBe(200);
    expect((await admin.get(url)).status).toBe(404);
    expect(JSON.stringify([await load.read(), await order.read()])).not.toContain('Célia');
  });

  test('is forgotten after 90 days', async () => {
    const [old, recent] = [await photographed(), await photographed()];
    const age = `update stop_photos set created_at = now() - interval '91 days' where report_id = $1`;
    await shop.sql(age, old.reportId);
    await forgetOldStopPhotos(shop.db);
    expect([(await admin.get(old.url)).status, (await admin.get(recent.url)).status]).toEqual([
      404, 200,
    ]);
  });

  test('comes back whole from a backup', async () => {
    const { reportId } = await photographed();
    const file = join(shop.dataDir, 'loja.backup');
    await shop.cli('backup', file);
    await shop.sql('delete from stop_photos');
    expect((await shop.cli('restore', file, '--force')).exitCode).toBe(0);
    const found = await shop.sql('select jpeg from stop_photos where report_id = $1', reportId);
    expect(found).toEqual([{ jpeg: JPEG }]);
  });
});
