import type { Page } from 'playwright/test';
import { ADDRESS, SAVED_ADDRESS } from '#tests/support/client.ts';
import { NEARBY, PICKUP } from '#tests/support/delivery.ts';
import {
  fillCheckout,
  goToPayment,
  openCheckout,
  putInCart,
  storedCart,
  submitCheckout,
} from './checkout-steps.ts';
import { browseAs, expect, testWithProvider } from './fixtures.ts';
import { addToCart, heading } from './storefront.ts';

/** These change the shop's delivery terms, so each has one to itself. */
const test = testWithProvider.extend({
  shop: async ({ shop }, use) => {
    await (await shop.admin()).post('/api/admin/delivery/settings', PICKUP);
    await use(shop);
  },
});

async function payWithPix(page: Page) {
  await page.getByRole('button', { name: 'Pagar com Pix' }).click();
  await expect(heading(page)).toHaveText('Pedido Confirmado!');
}

test('a change of mind sends what is on screen, and the next checkout knows the buyer @phone', async ({
  page,
  shop,
}) => {
  const product = await shop.product();
  const customer = await openCheckout(page, shop, [product, 1]);
  await page.getByLabel('Retirar na loja').check();
  await page.getByLabel('Dia', { exact: true }).selectOption({ index: 2 });
  await page.getByLabel('Entrega', { exact: true }).check();
  await fillCheckout(page);
  await page.getByLabel('CPF ou CNPJ').fill('52998224725');
  await page.getByLabel('Quem recebe').fill('Mestre Zé');
  await page.getByLabel('Email').fill('outro@cliente.example');
  await expect(page.getByText(`sua conta, ${customer.credentials.email}`)).toBeVisible();
  await goToPayment(page);
  await payWithPix(page);
  await expect(page.getByText('529.982.247-25')).toBeVisible();
  const id = page.url().split('/').at(-1);

  await putInCart(page, shop.url, [product, 1]);
  await page.goto('/checkout');
  await expect(page.getByLabel('Telefone')).toHaveValue('(31) 98888-0000');
  await expect(page.getByLabel('CPF ou CNPJ')).toHaveValue('529.982.247-25');
  await expect(page.getByLabel('Número')).toHaveValue('40');
  await page.getByLabel('Número').fill('41');
  await customer.send('PUT', '/api/account/profile', { fullName: 'Ana', phone: '31977770000' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByLabel('Telefone')).toHaveValue('(31) 97777-0000');
  await expect(page.getByLabel('Número')).toHaveValue('41');

  await browseAs(page, await shop.admin());
  for (const path of [`/admin/orders/${id}`, `/admin/orders/${id}/sheet`]) {
    await page.goto(path);
    await expect(page.getByText('Quem recebe: Mestre Zé')).toBeVisible();
  }
  await page.goto('/admin/orders/load-sheet');
  await expect(page.getByText('Quem recebe: Mestre Zé')).toBeVisible();
});

test('an unpaid order is announced, replaced by any other, and takes nothing from a new cart @desktop', async ({
  page,
  shop,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/502/, /409/);
  const [lime, cement] = [await shop.product(), await shop.product()];
  const customer = await openCheckout(page, shop, [lime, 1]);
  await fillCheckout(page);
  provider.answerAlways('/links', () => new Response(null, { status: 500 }));
  await submitCheckout(page);
  await expect(page.getByRole('main')).toContainText(/Seu pedido #\w{8} foi criado/);
  await expect(page.getByText('está aguardando pagamento')).toBeVisible();
  provider.behave();
  await goToPayment(page);

  const profile = await page.context().newPage();
  await profile.goto('/perfil?aba=pedidos');
  const staleLink = await profile.getByRole('link', { name: 'Pagar Agora' }).getAttribute('href');
  await putInCart(page, shop.url, [cement, 8]);
  await page.goto('/checkout');
  await goToPayment(page);
  await profile.goto(staleLink ?? '');
  await expect(profile.getByText('Você fez um novo pedido no lugar deste.')).toBeVisible();

  await page.goto('/carrinho');
  await page.getByRole('button', { name: 'Limpar Carrinho' }).click();
  await addToCart(page, cement, '20');
  const [order] = (await customer.get('/api/account/orders?status=pending')).body.items;
  await page.goto(`/pagar/${order.id}`);
  provider.answerOnce('/payment_check', () => new Response(null, { status: 500 }));
  await page.getByRole('button', { name: 'Pagar com Pix' }).click();
  await expect(page.getByText('Se você já pagou, não pague de novo.')).toBeVisible();
  await page.getByRole('button', { name: 'Verificar de novo' }).click();
  await expect(heading(page)).toHaveText('Pedido Confirmado!');
  expect(await storedCart(page)).toMatchObject([{ quantity: 20 }]);
});

test('an address is saved once, though its answer is lost and the order is sent again @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const customer = await openCheckout(page, shop, [await shop.product(), 1]);
  await fillCheckout(page);
  await page.getByLabel('Salvar este endereço').check();
  await page.route('**/api/orders', (route) => route.abort());
  await page.route('**/addresses', (route) => route.fetch().then(() => route.abort()));
  await submitCheckout(page);
  await expect(page.getByText('Erro ao salvar endereço')).toBeVisible();

  await page.unrouteAll();
  const resent = page.waitForResponse('**/addresses');
  await submitCheckout(page);
  await resent;
  expect((await customer.get('/api/account/addresses')).body).toHaveLength(1);
});

test('a new default address beats the CEP of the last purchase, but not one just typed @phone', async ({
  page,
  shop,
}) => {
  await (await shop.admin()).post('/api/admin/delivery/zones', NEARBY);
  const cement = await shop.product({ priceCents: 5000 });
  const customer = await shop.customer();
  const home = { ...SAVED_ADDRESS, address: { ...ADDRESS, zipCode: '30130010' } };
  await customer.post('/api/account/addresses', home);
  await browseAs(page, customer);
  await putInCart(page, shop.url, [cement, 1]);
  await page.goto('/checkout');
  await goToPayment(page);
  await payWithPix(page);

  const paulista = { zipCode: '01310100', street: 'Avenida Paulista', city: 'São Paulo' };
  await customer.post('/api/account/addresses', {
    ...SAVED_ADDRESS,
    label: 'Obra',
    recipientName: 'Mestre Zé',
    address: { ...ADDRESS, ...paulista, state: 'SP' },
    isDefault: true,
  });
  await putInCart(page, shop.url, [cement, 1]);
  await page.goto('/checkout');
  await expect(page.getByLabel('Rua')).toHaveValue('Avenida Paulista');
  await expect(page.getByLabel('Quem recebe')).toHaveValue('Mestre Zé');

  await page.getByLabel('CEP').fill('36325000');
  await expect(page.getByLabel('Cidade')).toHaveValue('Tiradentes');
  for (const label of ['Rua', 'Bairro', 'Quem recebe']) {
    await expect(page.getByLabel(label)).toHaveValue('');
  }

  await page.goto('/carrinho');
  await page.getByLabel('CEP da entrega').fill('30130010');
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await expect(page.getByLabel('Rua')).toHaveValue('Rua Ipê');
});
