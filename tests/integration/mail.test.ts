import { afterAll, describe, expect, test } from 'vitest';
import { formatMoney } from '#lib/money.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { claimMail, giveUpOldMail, queueMail } from '#server/mail/outbox.ts';
import { ADDRESS, CUSTOMER, orderFor, payInSimulator, type Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { startProvider, webhookFor } from '#tests/support/provider.ts';
import { startResend } from '#tests/support/resend.ts';
import { ADMIN } from '#tests/support/shop.ts';

const [resend, provider] = await Promise.all([startResend(), startProvider()]);
afterAll(() => Promise.all([resend.stop(), provider.stop()]));
const shop = await shopForThisFile({ ...resend.variables, ...provider.variables });
const admin = await shop.admin();
const cement = await shop.product({ name: 'Cimento CP II', priceCents: 3890 });

const allSent = () => expect.poll(() => shop.sql('select kind from mail_outbox')).toEqual([]);
const numberOf = (orderId: string) => `#${orderId.slice(0, 8).toUpperCase()}`;

async function inboxOf(customer: Client) {
  await allSent();
  return resend.inboxOf(customer.credentials.email);
}

async function subjectsFor(email: string, orderId: string) {
  await allSent();
  return resend
    .inboxOf(email)
    .filter(({ subject }) => subject.includes(numberOf(orderId)))
    .map(({ subject }) => subject.replace(numberOf(orderId), '#').replace(' | Minha Loja', ''));
}

async function placeOrder() {
  const customer = await shop.customer();
  const order = await customer.order([cement, 2]);
  await allSent();
  return {
    customer,
    email: customer.credentials.email,
    desk: orderDesk(admin, order.orderId),
    ...order,
  };
}

describe('an order', () => {
  test('is announced once at each step, however often the step is repeated', async () => {
    const { customer, email, desk, orderId, checkoutUrl } = await placeOrder();
    const webhook = webhookFor(await payInSimulator(checkoutUrl));
    await Promise.all([1, 2, 3].map(() => shop.visitor().post('/api/payments/webhook', webhook)));
    await allSent();
    await desk.moveTo('processing', 'Cliente difícil');
    await desk.annotate('Cliente difícil');
    await desk.moveTo('shipped', 'Caminhão do Zé, chega às 14h');
    await desk.moveTo('shipped', 'Caminhão do Zé, chega às 14h');
    await desk.moveTo('delivered');

    expect(await subjectsFor(email, orderId)).toEqual([
      'Recebemos seu pedido #',
      'Pagamento confirmado: pedido #',
      'Pedido # enviado',
    ]);
    expect(await subjectsFor(ADMIN.email, orderId)).toEqual(['Novo pedido pago: #']);
    const [received, , shipped] = await inboxOf(customer);
    expect(received?.text).toMatch(/Cimento CP II x 2.*R\$\s77,80/);
    expect(received?.text).toContain(`${shop.url}/pedido-confirmado/${orderId}`);
    expect(shipped?.text).toContain('Caminhão do Zé, chega às 14h');
    expect(JSON.stringify(await inboxOf(customer))).not.toContain('difícil');
  });

  test('paid after it was cancelled alerts the shop, and promises nothing until the shop accepts', async () => {
    const { customer, email, desk, orderId, checkoutUrl } = await placeOrder();
    await customer.post(`/api/orders/${orderId}/cancel`);
    await allSent();
    await customer.pay(checkoutUrl);

    expect(await subjectsFor(email, orderId)).toEqual([
      'Recebemos seu pedido #',
      'Pedido # cancelado',
      'Recebemos um pagamento a conferir: pedido #',
    ]);
    expect(await subjectsFor(ADMIN.email, orderId)).toEqual(['Pagamento para conferir: pedido #']);

    await desk.resolve('accepted');
    expect((await subjectsFor(email, orderId)).slice(3)).toEqual([
      'Pagamento confirmado: pedido #',
    ]);
  });

  test('tells its buyer of a repeated payment, each refund, a correction and why it was cancelled', async () => {
    const { customer, desk, orderId, checkoutUrl } = await placeOrder();
    const lastMail = async () => (await inboxOf(customer)).at(-1)?.text;
    await customer.pay(checkoutUrl);
    await allSent();

    await customer.pay(checkoutUrl);
    expect(await lastMail()).toContain('para um pedido que já tinha sido pago');
    const { totalCents } = (await desk.resolve('refunded')).body;
    expect(await lastMail()).toContain(`A loja devolveu ${formatMoney(totalCents)} a você`);

    const { ledger } = (await desk.refund(500)).body;
    expect(await lastMail()).toContain('A loja devolveu R$ 5,00 a você');
    await desk.reverse(ledger.find(({ kind }) => kind === 'refund').id);
    expect(await lastMail()).toContain('por engano: devolução de R$ 5,00');

    const cancellation = { status: 'cancelled', message: 'Acabou o cimento', note: 'Segredo' };
    await admin.post(`/api/admin/orders/${orderId}/status`, cancellation);
    expect(await lastMail()).toContain('A loja cancelou este pedido. Motivo: Acabou o cimento');
    expect(await lastMail()).toContain(`A loja tem ${formatMoney(totalCents)} a devolver a você`);
    const page = await customer.get(`/api/orders/${orderId}`);
    expect(page.body.cancellation).toEqual({ cause: 'shop', message: 'Acabou o cimento' });
    expect(page.text + JSON.stringify(await inboxOf(customer))).not.toMatch(/Segredo|Engano/);
  });

  test("is mailed to the account, not to the form's address, with what was typed as text", async () => {
    const customer = await shop.customer();
    const address = { ...ADDRESS, street: '<a href="x">Rua</a>' };
    await customer.submit({ ...orderFor([cement, 1]), address });

    const [mail] = await inboxOf(customer);
    expect(mail?.html).toContain('&lt;a href=&quot;x&quot;&gt;Rua');
    expect(resend.attemptsTo(CUSTOMER.email)).toEqual([]);
  });

  test('sends nothing while unpaid once the account has ten such orders in a day', async () => {
    const customer = await shop.customer();
    for (let count = 0; count < 11; count++) {
      const { orderId } = await customer.order([cement, 1]);
      await customer.post(`/api/orders/${orderId}/cancel`);
    }
    expect(await inboxOf(customer)).toHaveLength(20);

    const { checkoutUrl } = await customer.order([cement, 1]);
    await customer.pay(checkoutUrl);
    expect((await inboxOf(customer)).at(-1)?.subject).toContain('Pagamento confirmado');
  });

  test("reaches the shop's contact address once there is one", async () => {
    await shop.change((tx) => saveSettings(tx, { contact_email: 'vendas@loja.example' }));
    const { customer, desk, orderId } = await placeOrder();
    await desk.confirm();

    expect(await subjectsFor('vendas@loja.example', orderId)).toEqual(['Novo pedido pago: #']);
    expect(await subjectsFor(ADMIN.email, orderId)).toEqual([]);
    expect((await inboxOf(customer))[0]?.reply_to).toBe('vendas@loja.example');
  });
});

describe('the outbox', () => {
  test('lets an order through while mail is down, and tries again under the same key', async () => {
    resend.refuseOnce(500);
    const { email } = await placeOrder();

    const [first, second, ...more] = resend.attemptsTo(email);
    expect([first?.isAccepted, second?.isAccepted, more]).toEqual([false, true, []]);
    expect(second?.key).toBe(first?.key);
  });

  test('waits for as long as Resend asks', async () => {
    resend.refuseOnce(429, { 'Retry-After': '900' });
    const customer = await shop.customer();
    await customer.order([cement, 1]);
    const waiting = `select kind from mail_outbox where due_at > now() + interval '10 minutes'`;
    await expect.poll(() => shop.sql(waiting)).toHaveLength(1);

    await shop.sql('update mail_outbox set due_at = now()');
    await shop.visitor().post('/api/catalog/nothing');
    expect(await inboxOf(customer)).toHaveLength(1);
  });

  test('drops a message that can never be accepted', async () => {
    resend.refuseOnce(422);
    const { email } = await placeOrder();
    expect(resend.attemptsTo(email)).toMatchObject([{ isAccepted: false }]);
  });

  test('gives a message to one of many senders, and gives it up after two days', async () => {
    await shop.host().stop();
    await queueMail(shop.db, crypto.randomUUID(), Array(12).fill('order_paid'));
    const claims = await Promise.all(Array.from({ length: 8 }, () => claimMail(shop.db, 2)));
    const ids = claims.flat().map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([12, 12]);

    await shop.sql(
      `update mail_outbox set created_at = now() - interval '49 hours' where id <> $1`,
      ids[0],
    );
    await giveUpOldMail(shop.db);
    expect(await shop.sql('select id::int from mail_outbox')).toEqual([{ id: ids[0] }]);
  });
});
