import { describe, expect, test } from 'vitest';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { webhookFor } from '#tests/support/provider.ts';
import { ADMIN } from '#tests/support/shop.ts';

const { provider, shop } = await shopWithProvider();
const [admin, buyer] = await Promise.all([shop.admin(), shop.customer()]);

/** Three of ten in stock: R$ 30,00. */
async function unpaidOrder() {
  const product = await shop.product({ stockOnHand: 10 });
  const { orderId, orderNsu, checkoutUrl } = await buyer.order([product, 3]);
  return {
    product,
    orderNsu,
    desk: orderDesk(admin, orderId),
    pay: () => buyer.pay(checkoutUrl),
    payOtherLink: async (cents: number) => buyer.pay(await provider.makeLink(orderNsu, cents)),
    stock: () => shop.stockOf(product.id),
  };
}

test('a buyer whose paid order the shop cancels is not told that the payment is in doubt', async () => {
  const { desk, pay, orderNsu } = await unpaidOrder();
  await pay();
  await desk.moveTo('cancelled');

  const { body } = await buyer.get(`/api/payments/status?orderNsu=${orderNsu}`);
  expect(body).toMatchObject({ progress: 'cancelled_after_payment', paid: false });
});

describe('confirming by hand', () => {
  test('gives paid and confirmed, once for two clicks', async () => {
    const { desk, stock } = await unpaidOrder();
    await Promise.all([desk.confirm(), desk.confirm()]);

    expect(await desk.read()).toMatchObject({
      status: 'confirmed',
      paymentStatus: 'paid',
      paymentMethod: 'cash',
      receivedCents: 3000,
      history: [{ status: 'pending' }, { paymentStatus: 'paid', actor: ADMIN.email }],
    });
    expect(await stock()).toBe(7);
  });

  test('reopens a cancelled order only for an admin who saw that it was cancelled', async () => {
    const { desk, stock } = await unpaidOrder();
    await desk.moveTo('cancelled');

    expect((await desk.confirm()).status).toBe(409);
    expect((await desk.confirm({ reopen: true })).body.status).toBe('confirmed');
    expect(await stock()).toBe(7);
  });

  test('counts the money once when the provider reports it afterwards and the entry is reversed', async () => {
    const { desk, pay } = await unpaidOrder();
    await desk.confirm();
    await pay();
    const [byHand] = (await desk.resolve('accepted')).body.ledger;
    expect((await desk.reverse(byHand.id)).body).toMatchObject({
      status: 'confirmed',
      receivedCents: 3000,
      balanceCents: 0,
      payments: [{ flag: 'duplicate' }],
    });
  });
});

describe('refunds', () => {
  test('stay due on an order that was partly refunded before it was cancelled', async () => {
    const { desk, pay } = await unpaidOrder();
    await pay();
    await desk.refund(500);
    const { id } = (await desk.moveTo('cancelled')).body;
    const listed = async () =>
      (await admin.get(`/api/admin/orders?task=refund&search=${id.slice(0, 8)}`)).body.total;

    expect([await listed(), (await desk.read()).isRefundDue]).toEqual([1, true]);
    await desk.refund(2000, 500);
    expect([await listed(), (await desk.read()).isRefundDue]).toEqual([1, true]);
    await desk.keep(500);
    expect([await listed(), (await desk.read()).isRefundDue]).toEqual([0, false]);
  });

  test('add up to what was received and no further, a double click counting once', async () => {
    const { desk, pay, stock } = await unpaidOrder();
    expect((await desk.refund(1)).body.error.code).toBe('REFUND_TOO_HIGH');
    await pay();

    await Promise.all([desk.refund(1000), desk.refund(1000)]);
    expect(await desk.read()).toMatchObject({
      refundedCents: 1000,
      paymentStatus: 'approved',
      status: 'confirmed',
    });
    expect((await desk.refund(500)).body.error.code).toBe('REFUNDS_CHANGED');
    expect((await desk.refund(2001, 1000)).body.error.code).toBe('REFUND_TOO_HIGH');

    const { body } = await desk.refund(2000, 1000);
    expect(body).toMatchObject({
      refundedCents: 3000,
      paymentStatus: 'refunded',
      status: 'cancelled',
    });
    expect(body.history.filter(({ kind }) => kind === 'refund')).toMatchObject([
      { amountCents: 1000, actor: ADMIN.email },
      { amountCents: 2000, actor: ADMIN.email },
    ]);
    expect(await stock()).toBe(10);
    expect((await desk.confirm({ reopen: true })).status).toBe(409);
  });

  test('a late notice moves neither a shipped order nor a refunded one backwards', async () => {
    const { desk, pay, orderNsu } = await unpaidOrder();
    const { notice } = await pay();
    async function repeatNotices() {
      expect((await buyer.post('/api/payments/verify', notice)).status).toBe(200);
      expect(
        (await shop.visitor().post(`/api/payments/webhook/${orderNsu}`, webhookFor(notice))).status,
      ).toBe(200);
      return desk.read();
    }

    await desk.moveTo('shipped');
    expect(await repeatNotices()).toMatchObject({ status: 'shipped', paymentStatus: 'approved' });
    await desk.refund(3000);
    expect(await repeatNotices()).toMatchObject({ status: 'shipped', paymentStatus: 'refunded' });
  });
});

describe('a payment that arrives after the order was cancelled', () => {
  async function paidLate() {
    const order = await unpaidOrder();
    await order.desk.moveTo('cancelled');
    await order.pay();
    return order;
  }

  test('when accepted, takes its stock back once', async () => {
    const { desk, stock } = await paidLate();
    await Promise.all([desk.resolve('accepted'), desk.resolve('accepted')]);

    expect(await desk.read()).toMatchObject({
      status: 'confirmed',
      paymentStatus: 'approved',
      receivedCents: 3000,
    });
    expect(await stock()).toBe(7);
    expect((await desk.resolve('refunded')).body.error.code).toBe('PAYMENT_ALREADY_RESOLVED');
  });

  test('cannot be accepted once the goods are sold, and can still be refunded', async () => {
    const { desk, product, stock } = await paidLate();
    await buyer.order([product, 9]);

    const refusal = await desk.resolve('accepted');
    expect(refusal.status).toBe(409);
    expect(refusal.body.error.message).toContain(`${product.name} (pedido: 3, disponível: 1)`);
    expect((await desk.resolve('refunded')).body).toMatchObject({
      status: 'cancelled',
      paymentStatus: 'refunded',
      refundedCents: 3000,
    });
    expect(await stock()).toBe(1);
  });

  test('is settled by an ordinary full refund too', async () => {
    const { desk } = await paidLate();
    expect((await desk.refund(3000)).body.payments).toMatchObject([{ resolution: 'refunded' }]);
  });
});

describe('a transaction', () => {
  test('pays part of an order once for each key, and the link is then for the rest', async () => {
    const { desk, orderNsu } = await unpaidOrder();
    await Promise.all([desk.transact('payment', 1000, 'k'), desk.transact('payment', 1000, 'k')]);
    expect((await desk.transact('payment', 900, 'k')).body.error.code).toBe('KEY_REUSED');
    const { id, ...order } = await desk.read();
    expect(order).toMatchObject({ status: 'pending', receivedCents: 1000, balanceCents: 2000 });

    await buyer.pay((await buyer.post(`/api/orders/${id}/payment-link`)).body.checkoutUrl);
    expect(provider.linksFor(orderNsu).at(-1).items).toMatchObject([{ quantity: 1, price: 2000 }]);
    expect(await desk.read()).toMatchObject({ status: 'confirmed', balanceCents: 0 });
  });

  test('that gives money back leaves it owed, and the goods wait for it', async () => {
    const { desk, pay } = await unpaidOrder();
    await pay();
    expect((await desk.transact('refund', 1000)).body.balanceCents).toBe(1000);
    expect((await desk.moveTo('shipped')).body.error.message).toContain('Faltam R$ 10,00');
  });

  test('that is given back from an unpaid order does not lower its price', async () => {
    const { desk } = await unpaidOrder();
    await desk.transact('payment', 1000);
    expect((await desk.refund(400)).body).toMatchObject({ dueCents: 3000, balanceCents: 2400 });
  });

  test('may be a payment for counter staff, but not a refund', async () => {
    const { desk } = await unpaidOrder();
    const counter = orderDesk(await shop.staff('counter'), (await desk.read()).id);
    expect((await counter.transact('payment', 3000)).status).toBe(200);
    expect((await counter.transact('refund', 100)).status).toBe(403);
  });
});

describe('a mistaken entry', () => {
  test('is reversed once, and an order that it confirmed waits for payment again', async () => {
    const { desk, pay } = await unpaidOrder();
    const [entry] = (await desk.confirm()).body.ledger;
    await Promise.all([desk.reverse(entry.id), desk.reverse(entry.id)]);
    expect(await desk.read()).toMatchObject({
      status: 'pending',
      paymentStatus: 'pending',
      balanceCents: 3000,
      ledger: [{ isReversed: true }, { amountCents: -3000, note: 'Engano', actor: ADMIN.email }],
    });

    await pay();
    const { ledger, paymentStatus } = await desk.read();
    expect(paymentStatus).toBe('approved');
    expect((await desk.reverse(ledger.at(-1).id)).body.error.code).toBe('ENTRY_NOT_REVERSIBLE');
  });

  test('takes along the rebate that came with it', async () => {
    const { desk, pay } = await unpaidOrder();
    await pay();
    const { body } = await desk.refund(500);
    expect(body).toMatchObject({ dueCents: 2500, balanceCents: 0 });
    expect((await desk.reverse(body.ledger[1].id)).body).toMatchObject({
      dueCents: 3000,
      refundedCents: 0,
      balanceCents: 0,
    });
  });

  test('stays while a refund rests on it', async () => {
    const { desk } = await unpaidOrder();
    const [entry] = (await desk.confirm()).body.ledger;
    await desk.refund(500);
    expect((await desk.reverse(entry.id)).body.error.code).toBe('ENTRY_NOT_REVERSIBLE');
  });
});

test('every withdrawal and its answer is kept', async () => {
  const { desk, pay } = await unpaidOrder();
  await pay();
  const { id } = await desk.read();
  const close = (answer: string) =>
    admin.post(`/api/admin/orders/${id}/close-withdrawal`, { answer });
  await buyer.post(`/api/orders/${id}/withdrawal`, { reason: 'Cor errada' });
  await close('Vamos trocar');
  expect((await close('Outra resposta')).status).toBe(409);

  const { body } = await buyer.post(`/api/orders/${id}/withdrawal`, { reason: 'Veio quebrado' });
  expect(body.withdrawals).toMatchObject([
    { reason: 'Cor errada', answer: 'Vamos trocar' },
    { reason: 'Veio quebrado', closedAt: null },
  ]);
});

describe('other flagged payments', () => {
  test('a short payment, once accepted, pays the order and caps its refunds', async () => {
    const { desk, payOtherLink } = await unpaidOrder();
    await payOtherLink(2500);
    const toReview = async () => (await admin.get('/api/admin/orders?task=review')).body.items;
    expect(await toReview()).toMatchObject([{ status: 'pending', hasPaymentToReview: true }]);

    expect((await desk.resolve('accepted')).body).toMatchObject({
      status: 'confirmed',
      paymentStatus: 'paid',
      receivedCents: 2500,
    });
    expect(await toReview()).toEqual([]);
    expect((await desk.refund(3000)).status).toBe(409);
  });

  test('returning a second payment leaves the order paid', async () => {
    const { desk, pay, payOtherLink } = await unpaidOrder();
    await pay();
    await payOtherLink(3000);

    const { body } = await desk.resolve('refunded');
    expect(body).toMatchObject({
      status: 'confirmed',
      paymentStatus: 'approved',
      receivedCents: 3000,
      refundedCents: 0,
    });
    expect(body.history.at(-1)).toMatchObject({
      kind: 'payment_returned',
      amountCents: 3000,
      actor: ADMIN.email,
    });
  });
});
