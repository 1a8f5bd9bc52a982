import { expect, test } from 'vitest';
import type { AccountList } from '#features/credit/admin-contracts.ts';
import type { Statement } from '#features/credit/contracts.ts';
import { dueDateFor } from '#features/credit/due-date.ts';
import { reminderFor } from '#features/credit/reminder.ts';
import { addDays, dayOf, formatDay } from '#lib/dates.ts';
import { orderFor } from '#tests/support/client.ts';
import { creditDesk } from '#tests/support/credit-desk.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const today = dayOf(new Date());

async function account(limitCents: number | null) {
  const buyer = await shop.customer();
  const { customerId } = await buyer.viewer();
  const desk = creditDesk(admin, customerId);
  await desk.allow(limitCents);
  /** Each order has a product of its own, so that no lock on stock puts two in line. */
  const prepare = async (priceCents: number, terms = 'on_account') => {
    const product = await shop.product({ priceCents });
    return () => buyer.submit({ ...orderFor([product, 1]), terms });
  };
  async function buy(priceCents: number, terms?: string) {
    const { body } = await (await prepare(priceCents, terms))();
    return { ...orderDesk(admin, body.orderId), id: body.orderId, refusal: body.error };
  }
  return { ...desk, buyer, customerId, prepare, buy };
}

const figuresOf = ({ lines }: Statement) =>
  lines.map((line) => [line.amountCents, line.balanceCents]);

test('only an owner gives a limit, with a due day, and only then can the customer buy', async () => {
  const ana = await account(null);
  expect((await ana.buy(1000)).refusal.code).toBe('NO_CREDIT');
  expect((await creditDesk(await shop.staff('counter'), ana.customerId).allow(5000)).status).toBe(
    403,
  );
  expect([(await ana.allow(0)).status, (await ana.allow(5000, 32)).status]).toEqual([400, 400]);

  await ana.allow(5000, 15);
  expect(await (await ana.buy(5000)).read()).toMatchObject({
    status: 'confirmed',
    paymentStatus: 'pending',
    paymentMethod: 'on_account',
    dueOn: dueDateFor(today, 15),
  });
  expect((await ana.allow(null)).body.credit).toMatchObject({
    owedCents: 5000,
    availableCents: 0,
    dueDay: null,
  });
});

test('an older tab does not bring back a limit that was lowered or taken away', async () => {
  const { customerId } = await account(null);
  const save = async (terms: object) =>
    (await admin.send('PUT', `/api/admin/credit/${customerId}`, terms)).body;
  const seen = { limitCents: 5000, dueDay: 10 };
  await save({ ...seen, limitCents: 2000 });
  const newDay = await save({ ...seen, dueDay: 15, seen });
  expect(newDay.credit).toMatchObject({ limitCents: 2000, dueDay: 15 });

  await save({ limitCents: null });
  const raised = { ...seen, limitCents: 8000 };
  const { error } = await save({ ...raised, seen });
  expect(error.code).toBe('EDIT_CONFLICT');
  const again = await save({ ...raised, seen: { ...seen, ...error.details.current } });
  expect(again.credit).toMatchObject(raised);
});

test('a blocked customer gets no more credit, and can still pay', async () => {
  const ana = await account(10_000);
  await ana.buy(1000);
  const waiting = await ana.buy(1000, 'prepaid');
  await shop.sql('update customers set blocked_at = now() where id = $1', ana.customerId);
  expect((await waiting.payLater('on_account')).body.error.code).toBe('CUSTOMER_BLOCKED');
  expect((await ana.pay(1000)).body.credit.owedCents).toBe(0);
});

test('paying or cancelling frees the limit', async () => {
  const ana = await account(10_000);
  const first = await ana.buy(8000);
  expect((await ana.buy(2001)).refusal).toMatchObject({
    code: 'OVER_CREDIT_LIMIT',
    details: { availableCents: 2000 },
  });
  await first.transact('payment', 500);
  expect((await ana.buy(2500)).refusal).toBeUndefined();
  await first.moveTo('cancelled');
  const { credit, closingCents } = await ana.read();
  expect([credit.owedCents, credit.availableCents, closingCents]).toEqual([2500, 7500, 2000]);
});

test('orders placed and switched at once cannot pass the limit', async () => {
  const ana = await account(10_000);
  const waiting = await Promise.all([1, 2, 3, 4].map(() => ana.buy(6000, 'prepaid')));
  const submits = await Promise.all([1, 2, 3, 4].map(() => ana.prepare(6000)));
  const answers = await Promise.all([
    ...waiting.map((order) => order.payLater('on_account')),
    ...submits.map((submit) => submit()),
  ]);
  const refusals = answers.flatMap(({ body }) => body.error?.code ?? []);
  expect(refusals).toEqual(Array.from({ length: 7 }, () => 'OVER_CREDIT_LIMIT'));
  expect((await ana.read()).credit.owedCents).toBe(6000);
});

test('a part payment goes to the oldest orders first, once, and is one line of the statement', async () => {
  const ana = await account(100_000);
  const orders = [await ana.buy(3000), await ana.buy(5000), await ana.buy(2000)];
  const balances = () =>
    Promise.all(orders.map(async (order) => (await order.read()).balanceCents));
  const counter = creditDesk(await shop.staff('counter'), ana.customerId);

  const answers = await Promise.all([counter.pay(4500, 'first'), counter.pay(4500, 'first')]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect((await counter.pay(4600, 'first')).body.error.code).toBe('KEY_REUSED');
  expect((await counter.pay(5501)).body.error.message).toContain('deve R$ 55,00');
  expect(await balances()).toEqual([0, 3500, 2000]);

  const statement = await ana.read();
  expect(figuresOf(statement)).toEqual([
    [3000, 3000],
    [5000, 8000],
    [2000, 10_000],
    [-4500, 5500],
  ]);
  expect((await ana.buyer.get('/api/account/statement')).body).toEqual(statement);

  const rivals = await Promise.all([ana.pay(5500), counter.pay(5500)]);
  expect(rivals.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(await balances()).toEqual([0, 0, 0]);
});

test('a payment that fails on its last order is recorded on none', async () => {
  const ana = await account(100_000);
  await ana.buy(3000);
  await ana.buy(5000);
  await shop.sql('alter table ledger_entries add constraint fault check (amount_cents <> 777)');
  expect((await ana.pay(3777, 'again')).status).toBe(500);
  expect((await ana.read()).credit.owedCents).toBe(8000);

  await shop.sql('alter table ledger_entries drop constraint fault');
  expect((await ana.pay(3777, 'again')).body.credit.owedCents).toBe(4223);
});

test('a debt is overdue from the day after it falls due, and has a reminder', async () => {
  const ana = await account(100_000);
  const [old, recent] = [await ana.buy(3000), await ana.buy(5000)];
  const yesterday = addDays(today, -1);
  await shop.sql(
    `update orders set due_on = $2, created_at = now() - interval '90 days' where id = $1`,
    old.id,
    yesterday,
  );
  await shop.sql('update orders set due_on = $2 where id = $1', recent.id, today);
  await ana.pay(1000);

  const overdue = async (): Promise<AccountList> =>
    (await admin.get('/api/admin/credit?only=overdue')).body;
  const list = await overdue();
  expect(list).toMatchObject({
    total: 1,
    overdueCents: 2000,
    items: [{ id: ana.customerId, phone: '31988880000' }],
  });
  expect(reminderFor(list.items[0], list.shop)).toContain(
    `Sua conta tem R$ 20,00 em atraso, desde ${formatDay(yesterday)}.\nCom o que ainda vai vencer, são R$ 70,00.`,
  );
  expect(figuresOf(await ana.read())).toEqual([
    [3000, 3000],
    [5000, 8000],
    [-1000, 7000],
  ]);
  expect(await ana.read(`?from=${yesterday}`)).toMatchObject({
    openingCents: 3000,
    closingCents: 7000,
  });

  await ana.pay(2000);
  expect((await overdue()).items).toEqual([]);
});

test('the limit is in the export, and goes with anonymising', async () => {
  const ana = await account(5000);
  expect((await ana.buyer.get('/api/account/export')).body.credit).toMatchObject({
    limitCents: 5000,
    dueDay: 10,
  });
  await admin.post(`/api/admin/customers/${ana.customerId}/anonymise`);
  expect((await ana.read()).credit.limitCents).toBeNull();
  expect((await ana.allow(5000)).status).toBe(409);
});
