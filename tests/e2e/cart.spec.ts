import type { Page, Route } from 'playwright/test';
import { productPath } from '#features/catalog/product-path.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { addToCart, cartLink, delayScripts, toasts, tryToAdd } from './storefront.ts';

const rows = (page: Page) =>
  page.getByRole('list', { name: 'Itens do carrinho' }).getByRole('listitem');
const total = (page: Page) => page.getByRole('definition').last();

test('each tap on a card adds one, and at most three toasts say so @phone', async ({
  page,
  shop,
}) => {
  const product = await shop.product({ priceCents: 1990 });
  await page.clock.install();
  await page.goto(`/produtos?search=${product.reference}`);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page
    .getByRole('button', { name: `Adicionar ${product.name} ao carrinho` })
    .click({ clickCount: 4 });

  await expect(cartLink(page)).toHaveAccessibleName('Carrinho 4 itens');
  const messages = toasts(page).getByText(`${product.name} foi adicionado ao carrinho.`);
  await page.clock.runFor(3999);
  await expect(messages).toHaveCount(3);
  await page.clock.runFor(1);
  await expect(messages).toHaveCount(0);
  expect(await page.evaluate(() => JSON.parse(localStorage.cart))).toMatchObject([
    { id: product.id, name: product.name, price: 19.9, quantity: 4, unit: 'UN' },
  ]);
});

test('measured goods keep their fraction, and the total is the sum of the lines', async ({
  page,
  shop,
}) => {
  await addToCart(page, await shop.product({ name: 'Cabo', unit: 'm', priceCents: 247 }), '12,5');
  await addToCart(page, await shop.product({ name: 'Prego', unit: 'kg', priceCents: 2069 }), '0,5');
  await cartLink(page).click();

  await expect(rows(page)).toContainText(['R$ 30,88', 'R$ 10,35']);
  await expect(total(page)).toHaveText('R$ 41,23');
  await expect(cartLink(page)).toHaveAccessibleName('Carrinho 2 itens');
  await expect(page.getByLabel('Quantidade de Cabo')).toHaveValue('12,5');
  await expectAccessible(page);

  const chat = await page.getByRole('link', { name: 'Enviar pelo WhatsApp' }).getAttribute('href');
  expect(new URL(chat ?? '').searchParams.get('text')).toContain('12,5 m x Cabo: R$ 30,88');
});

test('a quantity that cannot be sold is refused with the reason @phone', async ({ page, shop }) => {
  const tap = await shop.product({ stockOnHand: 3 });
  await addToCart(page, tap, '2');
  for (const [typed, reason] of [
    ['2,5', 'quantidades inteiras'],
    ['4', 'Temos apenas 3 un'],
    ['2', 'seu carrinho já tem 2 un'],
  ]) {
    await tryToAdd(page, typed);
    await expect(page.getByRole('alert')).toContainText(reason);
  }

  await cartLink(page).click();
  await page.getByLabel(`Quantidade de ${tap.name}`).fill('2,5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('quantidades inteiras');
  await expect(total(page)).toHaveText('R$ 20,00');
});

test('a product page prices the quantity chosen and carries the product to WhatsApp @phone', async ({
  page,
  shop,
}) => {
  const product = await shop.product({ unit: 'SC', priceCents: 3690 });
  await page.goto(`/produto/${product.id}`);
  await page.getByRole('button', { name: 'Aumentar' }).click();
  await expect(page.getByRole('main').getByRole('status')).toHaveText('2 sacos: R$ 73,80');
  await page.getByRole('button', { name: 'Diminuir' }).click({ clickCount: 2 });
  await expect(page.getByRole('textbox', { name: 'Quantidade (saco)' })).toHaveValue('1');

  const chat = await page
    .getByRole('link', { name: 'Perguntar pelo WhatsApp' })
    .getAttribute('href');
  expect(new URL(chat ?? '').searchParams.get('text')).toContain(
    `${product.name} (Ref: ${product.reference})\n${shop.url}${productPath(product)}`,
  );
});

test('lines can be typed, stepped, removed, cleared and brought back', async ({ page, shop }) => {
  for (const name of ['Cal', 'Cola', 'Lixa']) await addToCart(page, await shop.product({ name }));
  await cartLink(page).click();

  await page.getByLabel('Quantidade de Cal').fill('10');
  await page.getByRole('button', { name: 'Aumentar Cal' }).click();
  await expect(total(page)).toHaveText('R$ 130,00');
  await page.getByRole('button', { name: 'Diminuir Cola' }).click();
  await page.getByRole('button', { name: 'Remover Lixa' }).click();
  await expect(rows(page)).toHaveText([/Cal/]);

  await page.getByRole('button', { name: 'Limpar Carrinho' }).click();
  await expect(page.getByText('Seu carrinho está vazio')).toBeVisible();

  const undo = page.getByRole('button', { name: 'Desfazer' });
  await undo.click();
  await expect(total(page)).toHaveText('R$ 110,00');
  await expectAccessible(page);
  await undo.click();
  await undo.click();
  await expect(rows(page)).toHaveText([/Cal/, /Cola/, /Lixa/]);
  await expect(undo).toBeHidden();
});

test('a change reaches every tab, and the orçamento waits until it is seen @phone', async ({
  page,
  context,
  shop,
}) => {
  const cable = await shop.product({ name: 'Cabo', unit: 'm', priceCents: 299 });
  const lime = await shop.product({ name: 'Cal' });
  await addToCart(page, lime);
  await addToCart(page, cable, '12,5');
  await shop.product({ reference: cable.reference, priceCents: 450 });
  await addToCart(page, cable, '1');
  await cartLink(page).click();
  await expect(page.getByText('de R$ 2,99 para R$ 4,50')).toBeVisible();
  const other = await context.newPage();
  await other.goto('/carrinho');
  await expect(other.getByText('de R$ 2,99 para R$ 4,50')).toBeVisible();
  await other.getByRole('button', { name: 'Entendi' }).click();
  await expect(page.getByText('Seu carrinho foi atualizado')).toBeHidden();

  await expect(total(other)).toHaveText('R$ 70,75');
  await shop.product({ reference: cable.reference, unit: 'RL', priceCents: 22_680 });
  await page.getByRole('button', { name: 'Gerar orçamento' }).click();
  for (const tab of [page, other]) {
    await expect(tab.getByText('Agora é vendido por rolo, e não por m')).toBeVisible();
    await expect(total(tab)).toHaveText('R$ 10,00');
  }
  await page.getByRole('button', { name: 'Gerar orçamento' }).click();
  await expect(page).toHaveURL(/orcamento/);
});

test('a card stops at the stock, and the calculator keeps its button in sight @phone', async ({
  page,
  shop,
}) => {
  const tile = await shop.product({ unit: 'CX', coverageSqm: 2.16, stockOnHand: 1 });
  await page.goto(`/produtos?search=${tile.reference}`);
  await page
    .getByRole('button', { name: `Adicionar ${tile.name} ao carrinho` })
    .click({ clickCount: 2 });
  await expect(toasts(page).getByRole('alert')).toContainText('Temos apenas 1 caixa em estoque');
  await expect(toasts(page).getByText('Produto adicionado!')).toHaveCount(1);
  await expect(cartLink(page)).toHaveAccessibleName('Carrinho 1 item');

  await page.goto(`/produto/${tile.id}`);
  await page.getByText('Calcule quanto comprar').click();
  await page.getByLabel('Ou a área (m²)').fill('23,5 m²');
  const button = await page.getByRole('button', { name: 'Usar 12 caixas' }).boundingBox();
  const bar = await page.locator('#comprar').boundingBox();
  expect(button && bar && button.y + button.height <= bar.y).toBe(true);
});

test('opening the cart brings prices and stock up to date and says what changed', async ({
  page,
  shop,
}) => {
  const changes = [
    { priceCents: 3990 },
    { stockOnHand: 1 },
    { stockOnHand: 0 },
    { isActive: false },
  ];
  for (const change of changes) {
    const product = await shop.product({ priceCents: 3690, stockOnHand: 50 });
    await addToCart(page, product, '10');
    await shop.product({ reference: product.reference, ...change });
  }
  await cartLink(page).click();

  await expect(page.getByRole('main').getByRole('status').getByRole('listitem')).toContainText([
    'O preço mudou de R$ 36,90 para R$ 39,90.',
    'Temos apenas 1 un em estoque',
    'Esgotou',
    'Não está mais à venda',
  ]);
  await expect(total(page)).toHaveText('R$ 435,90');
  await expectAccessible(page);
});

test('the cart is kept when prices cannot be checked, and the check can be retried @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/, /ERR_INTERNET_DISCONNECTED/);
  await addToCart(page, await shop.product());
  await page.route('**/api/cart/price', (route) => route.abort(), { times: 1 });
  await cartLink(page).click();

  await expect(page.getByText('Não foi possível conferir preços e estoque')).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
  const answer = page.waitForResponse('**/api/cart/price');
  await page.getByRole('button', { name: 'Tentar novamente' }).click();
  expect((await answer).ok()).toBe(true);
  await expect(page.getByText('Não foi possível conferir preços e estoque')).toBeHidden();

  await page.context().setOffline(true);
  await page.getByRole('button', { name: /^Aumentar/ }).click();
  await expect(page.getByText('Não foi possível conferir preços e estoque')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.locator('dl')).toHaveAttribute('aria-busy', 'false');
  await expect(total(page)).toHaveText('R$ 20,00');
});

test('a browser that refuses storage is not told that the product was added @phone', async ({
  page,
  shop,
}) => {
  await page.addInitScript(`Storage.prototype.setItem = () => { throw new DOMException(); };`);
  await page.goto(`/produto/${(await shop.product()).id}`);
  await tryToAdd(page, '1');
  await expect(toasts(page)).toContainText('Seu carrinho não pôde ser guardado');
  await expect(toasts(page)).not.toContainText('Produto adicionado!');
});

test('the last figures stay, marked as stale, until the shop prices the last tap @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  await addToCart(page, await shop.product({ name: 'Cal' }));
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await cartLink(page).click();
  const figures = page.locator('dl');
  await expect(figures).toHaveAttribute('aria-busy', 'false');
  expect(asked.filter((path) => path.startsWith('/api/'))).toEqual(['/api/cart/price']);

  const held = Promise.withResolvers<Route>();
  await page.route('**/api/cart/price', held.resolve, { times: 1 });
  await page.getByRole('button', { name: 'Aumentar Cal' }).click();
  const slow = await held.promise;
  await expect(figures).toHaveAttribute('aria-busy', 'true');
  await expect(total(page)).toHaveText('R$ 10,00');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Aumentar Cal' }).click();
  await expect(total(page)).toHaveText('R$ 30,00');
  await Promise.all([page.waitForEvent('requestfinished'), slow.continue()]);
  await expect(figures).toHaveAttribute('aria-busy', 'false');
  await expect(total(page)).toHaveText('R$ 30,00');

  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/api/cart/price', (route) => route.abort());
  await page.getByRole('button', { name: 'Aumentar Cal' }).click();
  await expect(total(page)).toHaveText('R$ 40,00');
  await expect(figures).toHaveAttribute('aria-busy', 'true');
});

test('the cart is shared between tabs and survives login @phone', async ({
  page,
  context,
  shop,
}) => {
  await addToCart(page, await shop.product());
  await cartLink(page).click();
  const finish = page.getByRole('link', { name: 'Finalizar Compra' });
  await expect(page.getByText('É necessário fazer login para finalizar sua compra')).toBeVisible();
  await expect(finish).toHaveAttribute('href', '/auth/login?from=%2Fcheckout');

  await addToCart(await context.newPage(), await shop.product());
  await expect(rows(page)).toHaveCount(2);

  await browseAs(page, await shop.customer());
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await expect(finish).toHaveAttribute('href', '/checkout');
});

test('a damaged stored cart does not stop the shopping @phone', async ({ page, shop }) => {
  await page.goto('/sobre');
  await page.evaluate(() => localStorage.setItem('cart', '[{"id":'));
  await page.goto('/carrinho');
  await expect(page.getByText('Seu carrinho está vazio')).toBeVisible();
  await addToCart(page, await shop.product());
  await expect(cartLink(page)).toHaveAccessibleName('Carrinho 1 item');
});

test('a tap made before the scripts arrive still adds the product, once @phone', async ({
  page,
  shop,
}) => {
  const sand = await shop.product({ unit: 'm³', priceCents: 15000 });
  const releaseScripts = await delayScripts(page);
  await page.goto(`/produto/${sand.id}`, { waitUntil: 'commit' });
  await tryToAdd(page, '2,5');
  await page.waitForURL(/carrinho/, { waitUntil: 'commit' });
  releaseScripts();

  await expect(total(page)).toHaveText('R$ 375,00');
  await page.reload();
  await expect(total(page)).toHaveText('R$ 375,00');

  await page.goto('/carrinho?adicionar=%00');
  await expect(toasts(page)).toContainText('Ele não está mais à venda.');
  await expect(page).toHaveURL('/carrinho');
});

test('a cart whose scripts never came says so, and opens when the signal returns @phone', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|Error hydrating/);
  await page.route('**/_astro/client.*', (route) => route.abort());
  await page.goto('/carrinho');
  await expect(page.getByRole('alert')).toContainText('Não foi possível carregar');
  await expect(page.getByText('Carregando...')).toHaveCount(0);

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Seu carrinho está vazio')).toBeVisible();
});

test('the header previews the cart on hover or focus, until Escape @desktop', async ({
  page,
  shop,
}) => {
  const preview = page.getByRole('region', { name: 'Prévia do carrinho' });
  await addToCart(page, await shop.product({ name: 'Cabo', unit: 'm', priceCents: 247 }), '12,5');
  await addToCart(page, await shop.product({ name: 'Cal', priceCents: 1000 }));

  await cartLink(page).hover();
  await expect(preview.getByRole('listitem')).toContainText(['Cal', '12,5 m']);
  await expect(preview).toContainText('Subtotal R$ 40,88');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(preview).toBeHidden();

  await tryToAdd(page, '1');
  await expect(cartLink(page)).toHaveAccessibleName('Carrinho 3 itens');
  await page.getByRole('banner').getByRole('link', { name: 'Entrar' }).focus();
  await page.keyboard.press('Tab');
  await expect(preview).toContainText('Subtotal R$ 50,88');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Produtos' })).toBeFocused();
  await expect(preview).toBeHidden();

  await cartLink(page).hover();
  await preview.getByRole('link', { name: 'Ver Carrinho' }).click();
  await expect(rows(page)).toHaveCount(2);
  await cartLink(page).hover();
  await expect(page.locator('header astro-island[ssr]:has(#cart-count)')).toHaveCount(0);
  await expect(preview).toBeHidden();
});

test("the header's preview adds up as the cart does, or shows no sum @desktop", async ({
  page,
  shop,
  expectedErrors,
}) => {
  const preview = page.getByRole('region', { name: 'Prévia do carrinho' });
  async function reopen() {
    await page.mouse.move(600, 500);
    await expect(preview).toBeHidden();
    await cartLink(page).hover();
  }
  const lime = await shop.product({ name: 'Cal', priceCents: 1000 });
  const quantityPrices = [{ fromQuantity: 10, unitPriceCents: 3500 }];
  const cement = await shop.product({ name: 'Cimento', priceCents: 3690, quantityPrices });
  await addToCart(page, lime, '2');
  await addToCart(page, cement, '10');
  await reopen();
  await expect(preview.getByRole('listitem')).toContainText(['R$ 350,00', 'R$ 20,00']);
  await expect(preview).toContainText('Subtotal R$ 370,00');

  await shop.product({ reference: lime.reference, priceCents: 1200 });
  await reopen();
  await expect(preview).toContainText('Subtotal R$ 374,00');

  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/api/cart/price', (route) => route.abort(), { times: 1 });
  await reopen();
  await expect(preview).toContainText('Abra o carrinho para conferir');
  await expect(preview).not.toContainText('R$');

  await shop.product({ reference: lime.reference, stockOnHand: 1 });
  await reopen();
  await expect(preview).toContainText('Abra o carrinho para conferir');
  await preview.getByRole('link', { name: 'Ver Carrinho' }).click();
  await expect(page.getByText('O preço mudou de R$ 10,00 para R$ 12,00.')).toBeVisible();
  await expect(total(page)).toHaveText('R$ 362,00');
});

test('a click on the header cart is not lost when its island hydrates mid-click @desktop', async ({
  page,
  shop,
}) => {
  await addToCart(page, await shop.product());
  const releaseScripts = await delayScripts(page);
  await cartLink(page).hover();
  await page.mouse.down();
  releaseScripts();
  await expect(page.getByRole('region', { name: 'Prévia do carrinho' })).toBeVisible();
  await page.mouse.up();

  await expect(rows(page)).toHaveCount(1);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the cart does not pretend to be loading @desktop', async ({ page }) => {
    await page.goto('/carrinho');
    await expect(page.getByRole('heading', { name: 'Meu Carrinho' })).toBeVisible();
    await expect(page.getByText('Carregando...')).toBeHidden();
  });
});
