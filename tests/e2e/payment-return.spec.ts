import { letExpire } from '#tests/support/sweep.ts';
import {
  fillCheckout,
  goToPayment,
  openCheckout,
  putInCart,
  storedCart,
} from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { addToCart } from './storefront.ts';

/** What anyone can ask of the simulator that served `link`: R$ 1,00 under our order number. */
async function cheaperLink(link: string, orderNsu: string): Promise<string> {
  const items = [{ description: 'Qualquer coisa', quantity: 1, price: 100 }];
  const response = await fetch(new URL('/links', link), {
    method: 'POST',
    body: JSON.stringify({
      handle: 'loja-simulada',
      order_nsu: orderNsu,
      items,
      redirect_url: link,
    }),
  });
  return (await response.json()).url;
}

test('someone who has not paid is never told they have, and can try again @phone', async ({
  page,
  shop,
}) => {
  await openCheckout(page, shop, [await shop.product({ priceCents: 5000 }), 1]);
  await fillCheckout(page);
  await goToPayment(page);
  await page.getByRole('button', { name: 'Desistir' }).click();
  await page.getByRole('link', { name: 'Voltar para a loja' }).click();
  await expect(page).toHaveURL('/');
  const orderNsu = await page.evaluate(() => sessionStorage.getItem('order_nsu'));

  let polls = 0;
  page.on('request', (request) => request.url().includes('/api/payments/status') && polls++);
  await page.clock.install();
  await page.goto(`/payment-callback?order_nsu=${orderNsu}`);
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveText('Aguardando confirmação do pagamento...');
  await expect(async () => {
    await page.clock.runFor(1000);
    expect(await heading.textContent()).toBe('Processando pagamento...');
  }).toPass({ intervals: [20] });
  expect(polls).toBe(1 + 15);

  await expect(heading).toHaveText('Falta pagar o seu pedido');
  await expect(page.getByText('Aguardando Pagamento')).toBeVisible();
  await page.getByRole('link', { name: 'Não consegui pagar' }).click();
  await expect(heading).toHaveText('Não conseguiu pagar?');
  await expect(page.getByRole('main')).toContainText('Aguardando PagamentoR$ 50,00');
  expect(await storedCart(page)).toHaveLength(1);
  await page.goto(`/payment-failed/${orderNsu}`);
  await expect(heading).toHaveText('Pagamento não aprovado');
  await expect(page.getByRole('main')).toContainText('Pagamento RecusadoR$ 50,00');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Tentar Novamente' }).click();
  await page.getByRole('button', { name: 'Pagar com cartão' }).click();
  await expect(heading).toHaveText('Pedido Confirmado!');
  await expect(page.getByText('Cartão de crédito')).toBeVisible();
});

test('a buyer who pays and closes the tab keeps in the cart only what was added since @desktop', async ({
  page,
  context,
  shop,
}) => {
  const product = await shop.product();
  await openCheckout(page, shop, [product, 2]);
  await fillCheckout(page);
  await goToPayment(page);
  await page.getByRole('button', { name: 'Pagar e fechar a aba' }).click();
  await expect(page.getByText('Pode fechar esta aba.')).toBeVisible();
  await page.close();
  await expect
    .poll(() =>
      shop.sql(
        `select state, stage from orders o join order_items i on i.order_id = o.id where product_id = $1`,
        product.id,
      ),
    )
    .toEqual([{ state: 'placed', stage: 'confirmed' }]);

  const later = await context.newPage();
  await addToCart(later, product);
  await later.goto('/checkout');
  await expect(later).toHaveURL('/carrinho');
  await expect(later.getByText('já foi pago')).toBeVisible();
  await later.getByRole('link', { name: 'Ver pedido' }).click();
  await expect(later.getByRole('heading', { name: 'Pedido Confirmado!' })).toBeVisible();
  expect(await storedCart(later)).toMatchObject([{ quantity: 1 }]);
});

test('an old order’s page leaves the cart alone, and a late payment is not called confirmed @desktop', async ({
  page,
  shop,
}) => {
  const product = await shop.product();
  const customer = await shop.customer();
  const [old, late] = [await customer.order([product, 1]), await customer.order([product, 1])];
  await customer.pay(old.checkoutUrl);
  await letExpire(shop, late.orderId);
  await browseAs(page, customer);
  await putInCart(page, shop.url, [product, 1]);

  await page.goto(`/pedido-confirmado/${old.orderId}`);
  await expect(page.getByRole('heading', { name: 'Pedido Confirmado!' })).toBeVisible();

  await page.goto(late.checkoutUrl);
  await page.getByRole('button', { name: 'Pagar com Pix' }).click();
  await expect(page).toHaveURL(`/pedido-confirmado/${late.orderId}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Pagamento em análise pela loja',
  );
  await expect(page.getByText('O prazo de pagamento terminou.')).toBeVisible();
  expect(await storedCart(page)).toHaveLength(1);
});

test('after a payment of the wrong amount, no screen asks for another @phone', async ({
  page,
  shop,
}) => {
  const customer = await openCheckout(page, shop, [await shop.product(), 1]);
  await fillCheckout(page);
  const link = await goToPayment(page);
  const [order] = (await customer.get('/api/account/orders')).body.items;
  await page.goto('/perfil?aba=pedidos');
  await expect(page.getByRole('link', { name: 'Pagar Agora' })).toBeVisible();

  await customer.pay(await cheaperLink(link, order.orderNsu));
  for (const path of ['/perfil?aba=pedidos', '/carrinho', `/payment-failed/${order.id}`]) {
    await page.goto(path);
    await expect(page.getByText('Não pague de novo')).toBeVisible();
    await expect(page.getByText(/Pagar Agora|Tentar Novamente|Cancelar pedido/)).toHaveCount(0);
  }
});

test('a return or an order that leads nowhere says so @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/404/, /401/);
  const heading = page.getByRole('heading', { level: 1 });
  const { orderId } = await (await shop.customer()).order([await shop.product(), 1]);

  await page.goto('/payment-callback');
  await expect(heading).toHaveText('Referência do pedido não encontrada');
  await expectAccessible(page);
  await page.goto('/payment-callback?order_nsu=nada');
  await expect(heading).toHaveText('Pedido não encontrado');
  await page.goto('/pedido-confirmado');
  await expect(page).toHaveURL('/');

  await page.goto(`/pedido-confirmado/${orderId}`);
  await expect(page).toHaveURL(/\/auth\/login\?from=%2Fpedido-confirmado/);
  // Still loading, the login page would see the new session and send the browser on by itself.
  await page.goto('about:blank');
  await browseAs(page, await shop.customer());
  for (const path of [`/pedido-confirmado/${orderId}`, '/payment-failed/nada']) {
    await page.goto(path);
    await expect(heading).toHaveText('Pedido não encontrado');
  }
});
