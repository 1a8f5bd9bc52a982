import { expect, onTestFinished, test } from 'vitest';
import { CUSTOMER, orderFor } from '#tests/support/client.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { startWarmShop } from '#tests/support/shop.ts';

const { shop, provider } = await shopWithProvider();

test('the link asks for the order in the provider’s words, with addresses of our own', async () => {
  const product = await shop.product({ name: 'Cimento 50 kg', priceCents: 3890 });
  const order = { ...orderFor([product, 2]), redirect_url: 'https://other.example' };
  const headers = { 'Idempotency-Key': 'k', 'X-Forwarded-Host': 'other.example' };
  const { orderNsu } = (await (await shop.customer()).post('/api/orders', order, headers)).body;

  expect(provider.linksFor(orderNsu)).toEqual([
    {
      handle: 'loja-de-teste',
      order_nsu: orderNsu,
      items: [{ description: 'Cimento 50 kg', quantity: 2, price: 3890 }],
      redirect_url: `${shop.url}/payment-callback`,
      webhook_url: `${shop.url}/api/payments/webhook/${orderNsu}`,
      customer: { name: 'Ana Prado', email: 'ana@cliente.example', phone_number: '+5531988880000' },
      address: { cep: '30140000', street: 'Rua Ipê', neighborhood: 'Centro', number: '40' },
    },
  ]);
});

test('a name the provider dislikes costs the prefilled form, not the sale', async () => {
  const order = { ...orderFor([await shop.product(), 1]), customer: { ...CUSTOMER, name: 'Tião' } };
  const answer = await (await shop.customer()).submit(order);

  expect(answer.status).toBe(200);
  expect(provider.linksFor(answer.body.orderNsu).map((link) => 'customer' in link)).toEqual([
    true,
    false,
  ]);
});

const failures: Record<string, () => Response | Promise<Response>> = {
  'is down': () => new Response('Bad gateway', { status: 502 }),
  'has the feature off': () =>
    Response.json({ success: false, error: 'external_checkout_not_enabled' }, { status: 404 }),
  'answers a page': () => new Response('<html>'),
  'answers no link': () => Response.json({}),
  'links to another site': () => Response.json({ url: 'https://other.example/pagar' }),
  'links to a script': () => Response.json({ url: 'javascript:alert(1)' }),
  'never answers': () => new Promise(() => {}),
};

test.each(Object.entries(failures))(
  'when the provider %s, a retry pays the same order',
  async (_, failure) => {
    const product = await shop.product({ stockOnHand: 5 });
    const buyer = await shop.customer();
    provider.answerOnce('/links', failure);

    const failed = await buyer.submit(orderFor([product, 5]), 'key');
    expect(failed.status).toBe(502);
    expect(failed.body.error.message).toBe(
      'Não foi possível processar o pagamento. Tente novamente.',
    );

    const retried = await buyer.submit(orderFor([product, 5]), 'key');
    expect(retried.body.orderId).toBe(failed.body.error.details.orderId);
    expect((await buyer.pay(retried.body.checkoutUrl)).body).toEqual({ paid: true });
  },
);

test('a public shop with no handle says that payment is off, and makes no order', async () => {
  const publicShop = await startWarmShop({ SITE_URL: 'http://loja.example' });
  onTestFinished(() => publicShop.stop());
  const answer = await (
    await publicShop.customer()
  ).submit(orderFor([await publicShop.product(), 1]));

  expect(answer.body.error.code).toBe('PAYMENT_OFF');
  expect(await publicShop.sql('select 1 from orders')).toEqual([]);
  expect(publicShop.host().output.stdout).toContain('Payment:  off');
});
