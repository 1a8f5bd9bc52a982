import type { Page } from 'playwright/test';
import { ADDRESS, orderFor } from '#tests/support/client.ts';
import { NEARBY } from '#tests/support/delivery.ts';
import { fillCheckout, openCheckout, storedCart, submitCheckout } from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, testInOwnShop } from './fixtures.ts';
import { cartLink, heading } from './storefront.ts';

const test = testInOwnShop.extend({
  shop: async ({ shop }, use) => {
    const zone = { ...NEARBY, payLaterUpToCents: 10_000 };
    await (await shop.admin()).post('/api/admin/delivery/zones', zone);
    await use(shop);
  },
});

/** Counts, across pages, every press of the pointer and every field that is typed in. */
async function watchEffort(page: Page) {
  const effort = { taps: 0, fields: new Set<string>() };
  await page.exposeFunction('noteEffort', (field?: string) =>
    field === undefined ? effort.taps++ : effort.fields.add(field).size,
  );
  await page.addInitScript(`
    addEventListener('pointerdown', () => noteEffort(), true);
    addEventListener('input', ({ target }) => noteEffort(target.name), true);`);
  return effort;
}

async function addAndGoToCheckout(page: Page, product: { id: string }) {
  await page.goto(`/produto/${product.id}`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Adicionar ao Carrinho' }).click();
  await cartLink(page).click();
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
}

async function typeInto(page: Page, label: string, text: string) {
  await page.getByRole('textbox', { name: label }).click();
  await page.keyboard.type(text);
}

async function reachPayment(page: Page) {
  await expect(page.getByText('R$ 65,00', { exact: true })).toBeVisible();
  await submitCheckout(page);
  await expect(page.getByRole('heading', { name: 'Pagamento simulado' })).toBeVisible();
}

test('once the owner allows it, a guest reaches payment in 7 taps and 4 fields @phone', async ({
  page,
  context,
  shop,
}) => {
  const cement = await shop.product({ priceCents: 5000 });
  await addAndGoToCheckout(page, cement);
  await expect(page).toHaveURL(/auth\/login/);
  await page.evaluate(() => localStorage.clear());
  // Still loading, the login page would see the new session and send the browser on by itself.
  await page.goto('about:blank');
  await browseAs(page, await shop.admin());
  await page.goto('/admin/settings');
  await page.getByLabel('Permitir compra sem conta').check();
  await page.getByRole('button', { name: 'Salvar opção' }).click();
  await expect(page.getByText('Configuração atualizada')).toBeVisible();
  await context.clearCookies();

  const effort = await watchEffort(page);
  await addAndGoToCheckout(page, cement);
  await typeInto(page, 'Nome completo', 'João Pedreiro');
  await typeInto(page, 'WhatsApp', '31988880000');
  await typeInto(page, 'CEP', '30130010');
  await expect(page.getByLabel('Número')).toBeFocused();
  await page.keyboard.type('40');
  await reachPayment(page);
  expect([effort.taps, effort.fields.size]).toEqual([7, 4]);

  const payment = page.url();
  await page.goto('/checkout');
  await expect(page.getByText('está aguardando pagamento')).toBeVisible();
  await expectAccessible(page);
  await reachPayment(page);
  expect(page.url()).toBe(payment);
  await page.getByRole('button', { name: 'Pagar com Pix' }).click();
  await expect(heading(page)).toHaveText('Pedido Confirmado!');
  await expect(page.getByRole('link', { name: 'Guardar no meu WhatsApp' })).toBeVisible();
  expect(await storedCart(page)).toEqual([]);

  // Another browser has only what its address bar is given.
  const link = new URL(page.url());
  await page.evaluate(() => localStorage.clear());
  await page.goto(`/payment-callback?order_nsu=${link.pathname.split('/').at(-1)}`);
  await expect(page.getByText('peça o link à loja')).toBeVisible();
  await page.goto(link.href);
  await expect(heading(page)).toHaveText('Pedido Confirmado!');
});

test('a returning buyer reaches payment in 4 taps, typing nothing @phone', async ({
  page,
  shop,
}) => {
  const cement = await shop.product({ priceCents: 5000 });
  const customer = await shop.customer();
  const address = { ...ADDRESS, zipCode: '30130010' };
  const first = { ...orderFor([cement, 1]), address, expectedTotalCents: 6500 };
  await customer.pay((await customer.submit(first)).body.checkoutUrl);
  await browseAs(page, customer);

  const effort = await watchEffort(page);
  await addAndGoToCheckout(page, cement);
  await reachPayment(page);
  expect([effort.taps, effort.fields.size]).toEqual([4, 0]);
});

test('a buyer pays on delivery with change, then puts a dearer order on account @phone', async ({
  page,
  shop,
}) => {
  const cement = await shop.product({ priceCents: 5000 });
  const customer = await openCheckout(page, shop, [cement, 1]);
  await fillCheckout(page);
  await page.getByLabel('Pagar na entrega').check();
  await expect(page.getByLabel('fiado')).toHaveCount(0);
  await page.getByLabel('Troco para').fill('50');
  await submitCheckout(page);
  await expect(page.getByText('Informe R$ 65,00 ou mais')).toBeVisible();
  await page.getByLabel('Troco para').fill('100');
  await submitCheckout(page);
  await expect(
    page.getByText('Você paga R$ 65,00 na entrega, com R$ 35,00 de troco'),
  ).toBeVisible();
  expect(await storedCart(page)).toEqual([]);

  await shop.sql(
    'update customers set credit_limit_cents = 30000, due_day = 10 where id = $1',
    (await customer.viewer()).customerId,
  );
  await addAndGoToCheckout(page, await shop.product({ priceCents: 25_000 }));
  await expect(page.getByText('Só para pedidos de até R$ 100,00.')).toBeVisible();
  await expect(page.getByLabel('Pagar na entrega')).toBeDisabled();
  await page.getByLabel('Pôr na minha conta').check();
  await expectAccessible(page);
  await submitCheckout(page);
  await expect(page.getByText('Na sua conta (fiado): R$ 250,00')).toBeVisible();
});

test('whoever signs out leaves nothing for the next buyer, even in another tab @phone', async ({
  page,
  context,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/cart\/shopper/);
  await openCheckout(page, shop, [await shop.product({ priceCents: 5000 }), 1]);
  await fillCheckout(page);

  const otherTab = await context.newPage();
  await otherTab.goto('/checkout');
  await expect(otherTab.getByLabel('Nome completo')).toHaveValue('Ana Prado');
  await page.getByRole('button', { name: 'Abrir menu' }).click();
  await page.getByRole('button', { name: 'Sair' }).click();
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Ana Prado');

  await otherTab.route('**/cart/shopper', (route) => route.abort());
  await otherTab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(otherTab.locator('input[name="customer.email"]')).toHaveCount(0);

  await browseAs(page, await shop.customer());
  await page.goto('/checkout');
  await expect(page.getByLabel('CEP')).toHaveValue('');

  const colleague = await shop.customer();
  await browseAs(page, colleague);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByLabel('Email')).toHaveValue(colleague.credentials.email);
});
