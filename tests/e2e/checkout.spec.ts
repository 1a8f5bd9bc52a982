import type { Page } from 'playwright/test';
import type { TestShop } from '#tests/support/shop.ts';
import {
  fillCheckout,
  goToPayment,
  openCheckout,
  storedCart,
  submitCheckout,
} from './checkout-steps.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

function ordersOf(shop: TestShop, product: { id: string }) {
  return shop.sql(
    `select o.state, o.stage, o.total_cents::int, o.customer_address from orders o
     join order_items i on i.order_id = o.id where i.product_id = $1 order by o.created_at`,
    product.id,
  );
}

const summary = (page: Page) => page.locator('section', { hasText: 'Resumo do Pedido' });

test('an incomplete form says what is missing, and an empty cart has no checkout @phone', async ({
  page,
  shop,
}) => {
  await openCheckout(page, shop, [await shop.product(), 1]);
  await page.getByLabel('Nome completo').fill('Zé');
  await page.getByLabel('CPF ou CNPJ').fill('529.982.247-24');
  await submitCheckout(page);

  await expect(page.getByRole('main').getByRole('alert')).toHaveText([
    'Nome completo é obrigatório',
    'Telefone inválido',
    'CPF ou CNPJ inválido',
    'CEP inválido',
    'Rua é obrigatória',
    'Número é obrigatório',
    'Bairro é obrigatório',
    'Cidade é obrigatória',
    'Estado deve ter 2 letras',
  ]);
  await expect(page.getByLabel('Nome completo')).toBeFocused();
  await expectAccessible(page);

  // Floating, the help button would pass over the total.
  const help = page.getByRole('button', { name: 'Ajuda pelo WhatsApp' });
  await expect(help).toHaveCSS('position', 'static');
  await help.click();
  await expect(page.getByRole('dialog', { name: 'Precisa de ajuda?' })).toBeVisible();

  await page.evaluate(() => localStorage.removeItem('cart'));
  await page.reload();
  await expect(page).toHaveURL('/carrinho');
});

test('a lost answer and Back from the payment page still make one order @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const sand = await shop.product({
    name: 'Areia Média',
    unit: 'M3',
    priceCents: 15_000,
    stockOnHand: 2.5,
  });
  await openCheckout(page, shop, [sand, 2.5]);
  await fillCheckout(page);
  await expect(summary(page)).toContainText('Areia Média x 2,5 m³');

  await page.route('/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await submitCheckout(page);
  await expect(page.getByText('Erro ao processar pedido')).toBeVisible();
  await page.reload();
  const link = await goToPayment(page);

  // The order holds all the sand there is, which must not empty the cart it came from.
  await page.goto('/carrinho');
  await expect(page.getByText('está aguardando pagamento')).toBeVisible();
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await expect(page.getByLabel('Número')).toHaveValue('40');
  expect(await goToPayment(page)).toBe(link);
  expect(await ordersOf(shop, sand)).toMatchObject([{ total_cents: 37_500 }]);
});

test('an address corrected after Back replaces the order, unless it has been paid @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/409.*orders/);
  const lastTank = await shop.product({ stockOnHand: 1 });
  const customer = await openCheckout(page, shop, [lastTank, 1]);
  await fillCheckout(page);
  await goToPayment(page);

  await page.goto('/checkout');
  await page.getByLabel('Número').fill('400');
  const link = await goToPayment(page);

  await page.goto('/checkout');
  await expect(page.getByText('está aguardando pagamento')).toBeVisible();
  await customer.pay(link);
  await page.getByLabel('Número').fill('4000');
  await submitCheckout(page);
  await expect(page.getByText('Pedido Confirmado!')).toBeVisible();
  await expect(page.getByText('Suas alterações não foram enviadas')).toBeVisible();
  expect(await ordersOf(shop, lastTank)).toMatchObject([
    { state: 'cancelled', customer_address: { number: '40' } },
    { state: 'placed', stage: 'confirmed', customer_address: { number: '400' } },
  ]);
});

test('a cart edited after Back can still buy what its own order holds, and no more @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const tank = await shop.product({ name: 'Tanque', stockOnHand: 3 });
  await openCheckout(page, shop, [tank, 3]);
  await fillCheckout(page);
  // Even when the browser never heard that the order was made.
  await page.route('/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await submitCheckout(page);
  await expect(page.getByText('Erro ao processar pedido')).toBeVisible();

  await page.goto('/carrinho');
  await expect(page.getByText('está aguardando pagamento')).toBeVisible();
  await page.getByRole('button', { name: 'Aumentar Tanque' }).click();
  await expect(page.getByText('a quantidade passou de 4 para 3')).toBeVisible();
  await page.getByRole('button', { name: 'Diminuir Tanque' }).click();
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await goToPayment(page);
  expect(await ordersOf(shop, tank)).toMatchObject([
    { state: 'cancelled', total_cents: 3000 },
    { state: 'placed', stage: 'unconfirmed', total_cents: 2000 },
  ]);
});

test('a price or a stock that changed is shown, and nothing is ordered until the buyer agrees @desktop', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/409/);
  const cement = await shop.product({ priceCents: 3690, stockOnHand: 20 });
  await openCheckout(page, shop, [cement, 10]);
  await fillCheckout(page);

  const dearer = await shop.product({ reference: cement.reference, priceCents: 3990 });
  await submitCheckout(page);
  await expect(summary(page)).toContainText('O preço mudou de R$ 36,90 para R$ 39,90.');
  await expect(summary(page)).toContainText('TotalR$ 399,00');
  expect(await ordersOf(shop, cement)).toEqual([]);

  await (await shop.customer()).order([dearer, 19]);
  await submitCheckout(page);
  await expect(summary(page)).toContainText('a quantidade passou de 10 para 1');
  await goToPayment(page);
  expect((await ordersOf(shop, cement)).at(-1)).toMatchObject({ total_cents: 3990 });
});

test('nothing is ordered without the shop’s total, and an unpaid order keeps its own @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const cement = await shop.product({ priceCents: 3690 });
  await page.route('**/api/cart/price', (route) => route.abort(), { times: 1 });
  await openCheckout(page, shop, [cement, 10]);
  await fillCheckout(page);
  await expect(summary(page)).toContainText('Não foi possível calcular o total');
  await expect(page.getByRole('button', { name: 'Finalizar Pedido' })).toBeDisabled();
  await page.getByRole('button', { name: 'Tentar novamente' }).click();
  const link = await goToPayment(page);

  await shop.product({ reference: cement.reference, priceCents: 3990 });
  await page.goto('/carrinho', { waitUntil: 'networkidle' });
  await expect(summary(page)).toContainText('TotalR$ 369,00');
  await page.goto('/checkout', { waitUntil: 'networkidle' });
  await expect(summary(page)).toContainText('TotalR$ 369,00');
  expect(await goToPayment(page)).toBe(link);

  await page.goto('/checkout');
  await page.getByLabel('Número').fill('400');
  await expect(summary(page)).toContainText('O preço mudou de R$ 36,90 para R$ 39,90.');
  await goToPayment(page);
  expect(await ordersOf(shop, cement)).toMatchObject([
    { state: 'cancelled', total_cents: 36_900 },
    { state: 'placed', stage: 'unconfirmed', total_cents: 39_900 },
  ]);
});

test('a session that ends at the checkout keeps the form @desktop', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  const customer = await openCheckout(page, shop, [await shop.product(), 1]);
  await fillCheckout(page);
  await page.getByLabel('Observações do pedido').fill('Portão azul');
  await customer.authJs('signout');
  const tokenFetched = page.waitForResponse('**/api/auth/csrf');
  await submitCheckout(page);

  await expect(page.getByText('Sessão expirada')).toBeVisible();
  await page.getByLabel('Email').fill(customer.credentials.email);
  await page.getByLabel('Senha').fill(customer.credentials.password);
  // The token that was fetched ahead outlives its cookie.
  await tokenFetched;
  await page.context().clearCookies();
  await page.getByRole('button', { name: 'Entrar' }).click();
  await expect(page.getByLabel('Observações do pedido')).toHaveValue('Portão azul');
  await expect(page.getByLabel('Rua')).toHaveValue('Praça Sete de Setembro');
});

test('the last CEP typed decides, and no answer wipes the address or blocks the order @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/zip-codes/);
  const product = await shop.product();
  await openCheckout(page, shop, [product, 1]);
  await page.getByLabel('Telefone').fill('31988880000');
  await page.getByLabel('Rua').fill('Rua das Flores');
  await page.getByLabel('Número').fill('7');
  await page.getByLabel('Bairro').fill('Centro');

  let lookups = 0;
  page.on('request', (request) => request.url().endsWith('/zip-codes/99999999') && lookups++);
  await page.getByLabel('CEP').pressSequentially('9'.repeat(9));
  await expect(page.getByText('CEP não encontrado')).toBeVisible();
  await page.route('**/zip-codes/01310100', (route) => route.abort());
  await page.getByLabel('CEP').fill('01310100');
  await expect(page.getByText('Preencha o endereço manualmente.')).toBeVisible();
  expect(lookups).toBe(1);

  const held = Promise.withResolvers<void>();
  await page.route('**/zip-codes/01001000', (route) => held.promise.then(() => route.continue()));
  await page.getByLabel('CEP').fill('01001000');
  await page.getByLabel('CEP').fill('36.325-000');
  await expect(page.getByLabel('Cidade')).toHaveValue('Tiradentes');
  const lateAnswer = page.waitForResponse('**/zip-codes/01001000');
  held.resolve();
  await (await lateAnswer).finished();

  await goToPayment(page);
  expect((await ordersOf(shop, product))[0].customer_address).toMatchObject({
    zipCode: '36325000',
    street: 'Rua das Flores',
    neighborhood: 'Centro',
    city: 'Tiradentes',
  });
  await page.goto('/carrinho');
  expect(await storedCart(page)).toHaveLength(1);
});
