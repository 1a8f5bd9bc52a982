import { expect, test } from 'vitest';
import { addDays, dayOf } from '#lib/dates.ts';
import { ADDRESS, orderFor, type Client } from '#tests/support/client.ts';
import { mailAbout, NEARBY } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
await admin.post('/api/admin/delivery/zones', { ...NEARBY, minimumCents: 0 });
const sack = await shop.product({ priceCents: 3690, stockOnHand: null });
const today = dayOf(new Date());
const TEN_PERCENT = { kind: 'percent', basisPoints: 1000 };

async function coupon(terms: object = {}): Promise<{ id: string; code: string }> {
  const code = `C${crypto.randomUUID().slice(0, 8)}`;
  return (await admin.post('/api/admin/coupons', { code, discount: TEN_PERCENT, ...terms })).body;
}

async function price(buyer: Client, couponCode?: string, quantity = 2, extra: object = {}) {
  const items = [{ productId: sack.id, quantity }];
  return (await buyer.post('/api/cart/price', { items, address: ADDRESS, couponCode, ...extra }))
    .body;
}

/** Two sacks, less 10% and with R$ 15 of freight. */
function orderWith(couponCode: string, expectedTotalCents = 8142, product = sack) {
  return { ...orderFor([product, 2]), couponCode, expectedTotalCents };
}

test('the checkout is told of a coupon only while one is live', async () => {
  const isOffered = async () => (await price(shop.visitor())).hasLiveCoupon;
  await coupon({ firstDay: addDays(today, 1) });
  await coupon({ lastDay: addDays(today, -1) });
  expect(await isOffered()).toBe(false);
  const { id } = await coupon({ firstDay: today, lastDay: today });
  expect(await isOffered()).toBe(true);
  await admin.send('PATCH', `/api/admin/coupons/${id}`, { isActive: false });
  expect(await isOffered()).toBe(false);
});

test.each([
  [TEN_PERCENT, 738, 1500, 8142, 'Desconto (cupom CODE): − R$ 7,38'],
  [{ kind: 'amount', cents: 2000 }, 2000, 1500, 6880, 'Desconto (cupom CODE): − R$ 20,00'],
  [{ kind: 'amount', cents: 99_000 }, 7380, 1500, 1500, 'Desconto (cupom CODE): − R$ 73,80'],
  [{ kind: 'free_freight' }, 0, 0, 7380, 'Cupom CODE: Frete grátis'],
])(
  '%j is the same in cart, order, payment and e-mail',
  async (discount, discountCents, shippingCents, totalCents, row) => {
    const [{ code }, buyer] = [await coupon({ discount }), await shop.customer()];
    const figures = { couponCode: code, discountCents, totalCents };
    const typed = ` ${code.toLowerCase()} `;
    expect(await price(buyer, typed)).toMatchObject({
      ...figures,
      freight: { cents: shippingCents },
    });

    const { orderId, checkoutUrl } = (await buyer.submit(orderWith(typed, totalCents))).body;
    await buyer.pay(checkoutUrl);
    expect((await buyer.get(`/api/orders/${orderId}`)).body).toMatchObject({
      ...figures,
      shippingCents,
      receivedCents: totalCents,
      status: 'confirmed',
    });
    await expect.poll(() => mailAbout(shop, orderId)).toContain(row.replace('CODE', code));
  },
);

test.each([
  [{ isActive: false }, 2, {}, 'não está valendo'],
  [{ firstDay: addDays(today, 1) }, 2, {}, 'vale a partir de'],
  [{ lastDay: addDays(today, -1) }, 2, {}, 'valeu até'],
  [{ minimumCents: 7381 }, 2, {}, 'Faltam R$ 0,01'],
  [{ discount: { kind: 'free_freight' } }, 6, {}, 'com frete a pagar'],
  [{ discount: { kind: 'amount', cents: 7300 } }, 2, { address: {} }, 'abaixo de R$ 1,00'],
])(
  '%j on %i sacks says why not, and prices the cart without it',
  async (terms, quantity, extra, why) => {
    const { code } = await coupon(terms);
    const answer = await price(shop.visitor(), code, quantity, extra);
    expect(answer).toMatchObject({ couponCode: null, discountCents: 0 });
    expect(answer.couponProblem).toContain(why);
  },
);

test('a coupon that would cost the free freight, and so raise the total, is not taken', async () => {
  const [{ code }, product] = [
    await coupon({ discount: { kind: 'amount', cents: 500 } }),
    await shop.product({ priceCents: 10_000 }),
  ];
  const refused = await (await shop.customer()).submit(orderWith(code, 21_000, product));
  expect(refused.body.error).toMatchObject({
    code: 'COUPON_REFUSED',
    message: expect.stringContaining('não fica menor'),
  });
});

test('of eight buyers at once, only three get a coupon of three uses', async () => {
  const { code } = await coupon({ mostUses: 3 });
  // A product each, or the stock's lock would queue them and hide a race.
  const buyers = await Promise.all(
    Array.from({ length: 8 }, async () => ({
      buyer: await shop.customer(),
      product: await shop.product({ priceCents: 3690 }),
    })),
  );
  const answers = await Promise.all(
    buyers.map(({ buyer, product }) => buyer.submit(orderWith(code, 8142, product))),
  );
  expect(answers.map(({ body }) => String(body.error?.message ?? 'placed')).sort()).toEqual([
    ...Array(5).fill('Este cupom esgotou.'),
    ...Array(3).fill('placed'),
  ]);
});

test('one use each holds for two tabs at once, and comes back when the order is cancelled', async () => {
  const [{ code }, buyer] = [await coupon({ mostUsesPerCustomer: 1 }), await shop.customer()];
  const answers = await Promise.all([buyer.submit(orderWith(code)), buyer.submit(orderWith(code))]);
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect((await price(buyer, code)).couponProblem).toBe('Você já usou este cupom.');
  expect((await price(await shop.customer(), code)).couponCode).toBe(code);

  const placed = answers.find(({ status }) => status === 200);
  await orderDesk(admin, placed?.body.orderId).moveTo('cancelled');
  expect((await buyer.submit(orderWith(code))).status).toBe(200);
});

test('a resent order, and one that replaces it, keep the last use', async () => {
  const [{ code }, buyer] = [await coupon({ mostUses: 1 }), await shop.customer()];
  const { orderId } = (await buyer.submit(orderWith(code), 'first')).body;
  expect((await buyer.submit(orderWith(code), 'first')).body.orderId).toBe(orderId);
  expect((await price(buyer, code, 3, { replacedOrderId: orderId })).couponCode).toBe(code);

  const changed = { ...orderWith(code), notes: 'Portão azul', replacesKeys: ['first'] };
  expect((await buyer.submit(changed)).status).toBe(200);
});

test("below its minimum, a coupon's discount counts against Balcão's ceiling", async () => {
  const discount = { kind: 'amount', cents: 3000 };
  const [{ code }, buyer] = [
    await coupon({ discount, minimumCents: 33_000 }),
    await shop.customer(),
  ];
  const tenSacks = { ...orderFor([sack, 10]), couponCode: code, expectedTotalCents: 33_900 };
  const { orderId } = (await buyer.submit(tenSacks)).body;
  const counter = await shop.staff('counter');
  const cutTo = (quantity: number, staff: Client) =>
    orderDesk(staff, orderId).edit([{ productId: sack.id, quantity }]);

  expect((await cutTo(9, counter)).body.discountCents).toBe(3000);
  expect((await cutTo(1, counter)).body.error).toMatchObject({
    code: 'DISCOUNT_OVER_CEILING',
    message: expect.stringContaining('O cupom vale a partir de R$ 330,00'),
  });
  expect((await cutTo(2, admin)).body.discountCents).toBe(3000);
  expect((await cutTo(1, counter)).body.error.code).toBe('DISCOUNT_OVER_CEILING');
  expect((await cutTo(3, counter)).status).toBe(200);
});

test('the owner cannot repeat a code, undo a colleague unawares or delete a used coupon', async () => {
  const made = await coupon({ mostUses: 5 });
  const path = `/api/admin/coupons/${made.id}`;
  const twin = await admin.post('/api/admin/coupons', {
    code: made.code.toLowerCase(),
    discount: TEN_PERCENT,
  });
  expect(twin.body.error.code).toBe('COUPON_CODE_TAKEN');

  expect((await admin.send('PATCH', path, { mostUses: 9, seen: made })).body.mostUses).toBe(9);
  const stale = await admin.send('PATCH', path, { mostUses: 7, seen: made });
  expect(stale.body.error.code).toBe('EDIT_CONFLICT');
  const backwards = await admin.send('PATCH', path, {
    firstDay: today,
    lastDay: addDays(today, -1),
  });
  expect(backwards.status).toBe(400);

  await (await shop.customer()).submit(orderWith(made.code));
  expect((await admin.send('DELETE', path)).body.error.code).toBe('COUPON_WAS_USED');
  expect((await (await shop.staff('counter')).get('/api/admin/coupons')).status).toBe(403);
});

test('guessing is cut off, on the cart and on the order alike, while real codes cost nothing', async () => {
  const [{ code }, buyer] = [await coupon(), await shop.customer()];
  for (let guess = 0; guess < 30; guess++) {
    expect((await price(buyer, code)).couponCode).toBe(code);
    expect((await price(buyer, `CHUTE${guess}`)).couponProblem).toContain('não encontrado');
  }
  expect(await price(buyer, code)).toMatchObject({
    couponProblem: expect.stringContaining('Muitas tentativas'),
    totalCents: 8880,
  });
  expect((await buyer.submit(orderWith('CHUTE'))).status).toBe(429);
});
