import type { Page, Route } from 'playwright/test';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { mailAbout, NEARBY, PICKUP } from '#tests/support/delivery.ts';
import type { TestProvider } from '#tests/support/provider.ts';
import type { TestShop } from '#tests/support/shop.ts';
import { goToPayment, putInCart, storedCart } from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, testWithProvider } from './fixtures.ts';
import { expectWithinScriptBudget } from './script-weight.ts';

/** Zones are the whole shop's, so each test has one to itself. */
const test = testWithProvider.extend({
  shop: async ({ shop }, use) => {
    const admin = await shop.admin();
    await admin.post('/api/admin/delivery/zones', NEARBY);
    await admin.post('/api/admin/delivery/settings', PICKUP);
    await shop.change((tx) => saveSettings(tx, { contact_whatsapp: '31988887777' }));
    await use(shop);
  },
});

async function pickGoods(page: Page, shop: TestShop) {
  const cable = await shop.product({ name: 'Cabo 2,5 mm', unit: 'M', priceCents: 247 });
  const nails = await shop.product({ name: 'Prego 17x27', unit: 'KG', priceCents: 2069 });
  await browseAs(page, await shop.customer());
  await putInCart(page, shop.url, [cable, 12.5], [nails, 0.5]);
  return cable;
}

const totals = (page: Page) => page.locator('dl').filter({ hasText: 'Subtotal' });

interface Amounts {
  freight: string;
  total: string;
  totalCents: number;
}

async function expectTotals(page: Page, { freight, total }: Amounts) {
  await expect(totals(page)).toContainText(`R$ 41,23Frete${freight}Total${total}`);
}

async function goToCheckout(page: Page, amounts: Amounts) {
  await expectTotals(page, amounts);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await page.getByLabel('Telefone').fill('(31) 98888-0000');
}

/** Pays, finds the same amounts on the order, at the provider and in the e-mail, and returns the id. */
async function payAndCompare(
  { page, shop, provider }: { page: Page; shop: TestShop; provider: TestProvider },
  amounts: Amounts,
) {
  await page.getByLabel('Dia', { exact: true }).selectOption({ index: 2 });
  await page.getByLabel('Período').selectOption('Tarde');
  await expectTotals(page, amounts);
  await expectAccessible(page);
  await goToPayment(page);
  await page.getByRole('button', { name: /pix/i }).first().click();
  await expect(page.getByRole('heading', { name: 'Pedido Confirmado!' })).toBeVisible();
  await expectTotals(page, amounts);
  const id = page.url().split('/').at(-1) ?? '';

  const { freight, total, totalCents } = amounts;
  const items: { price: number; quantity: number }[] = provider.linksFor(id)[0].items;
  expect(items.reduce((sum, item) => sum + item.price * item.quantity, 0)).toBe(totalCents);
  await expect.poll(() => mailAbout(shop, id)).toContain(`Frete: ${freight}\nTotal: ${total}`);
  return id;
}

async function expectOnSheet(page: Page, shop: TestShop, id: string, amounts: Amounts) {
  await browseAs(page, await shop.admin());
  await page.goto(`/admin/orders/${id}/sheet`);
  await page.emulateMedia({ media: 'print' });
  await expectTotals(page, amounts);
  await expect(page.getByText('Assinatura')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await expectAccessible(page);
}

test('buys cable and nails for delivery, at one total from cart to sheet @phone', async ({
  page,
  shop,
  provider,
}) => {
  const cable = await pickGoods(page, shop);
  await page.goto(`/produto/${cable.id}`);
  expect(await page.locator('#frete output').innerText()).toMatch(
    /^Entregamos na sua obra\nDigite/,
  );
  await page.getByRole('textbox', { name: 'Frete e prazo' }).fill('30130010');
  await expect(page.getByText(/Frete: R\$ 15,00\s+Entrega a partir de/)).toBeVisible();
  await expectAccessible(page);
  await page.goto('/carrinho');
  await expect(page.getByText('Faltam R$ 158,77 para o frete grátis.')).toBeVisible();

  const amounts = { freight: 'R$ 15,00', total: 'R$ 56,23', totalCents: 5623 };
  await goToCheckout(page, amounts);
  await expect(page.getByLabel('Rua')).toHaveValue('Praça Sete de Setembro');
  await page.getByLabel('Número').fill('40');
  await page.getByLabel('Ponto de referência').fill('Portão azul');
  const id = await payAndCompare({ page, shop, provider }, amounts);
  await expect(page.getByText(/Portão azul\s+Entrega: .* · Tarde/)).toBeVisible();
  const { day } = (await (await shop.admin()).get(`/api/orders/${id}`)).body.delivery;

  await expectOnSheet(page, shop, id, amounts);
  await page.goto('/admin/orders/load-sheet');
  await page.getByLabel('Dia').fill(day);
  await expect(page.getByRole('table').filter({ hasText: 'Centro, Belo Horizonte' })).toContainText(
    '12,5 m Cabo 2,5 mm',
  );
  await expectAccessible(page);
});

test('buys them for pickup with no address, then withdraws @desktop', async ({
  page,
  shop,
  provider,
}) => {
  await pickGoods(page, shop);
  await page.goto('/carrinho');
  await page.getByLabel('Retirar na loja').check();
  const amounts = { freight: 'Retirada na loja', total: 'R$ 41,23', totalCents: 4123 };
  await goToCheckout(page, amounts);
  const id = await payAndCompare({ page, shop, provider }, amounts);

  await page.getByRole('button', { name: 'Desistir da compra' }).click();
  await page.getByRole('button', { name: 'Enviar solicitação' }).click();
  await expect(page.getByText('Recebemos sua solicitação de desistência')).toBeVisible();

  await expect(page.getByRole('list', { name: 'Andamento do pedido' })).toContainText(
    /Pronto para retirada.*Retirado/,
  );

  await expectOnSheet(page, shop, id, amounts);
  await page.goto('/admin');
  await expect(page.getByRole('heading', { name: 'Precisa de atenção' })).toBeVisible();
  await page.getByRole('link', { name: '1 desistência a responder' }).click();
  await page.getByRole('link', { name: `#${id.slice(0, 8)}` }).click();
  await page.getByRole('button', { name: 'Encerrar solicitação' }).click();
  await page.getByRole('button', { name: 'Encerrar', exact: true }).click();
  await expect(page.getByText('Desistência encerrada')).toBeVisible();

  await page.getByRole('button', { name: 'Marcar como retirado' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Marcar como retirado' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto('/admin/audit');
  await expect(page.getByText('de Confirmado para Retirado')).toBeVisible();
});

test('outside every zone suggests WhatsApp or pickup, until the owner adds one @desktop', async ({
  page,
  shop,
}) => {
  const cable = await pickGoods(page, shop);
  await page.goto('/checkout');
  await page.getByLabel('CEP').fill('01310100');
  const chat = page.getByRole('link', { name: 'Pedir orçamento pelo WhatsApp' });
  await expect
    .poll(async () => decodeURIComponent((await chat.getAttribute('href')) ?? ''))
    .toMatch(/12,5 m x Cabo[^]*Avenida Paulista[^]*01310-100/);
  const message = new URL((await chat.getAttribute('href')) ?? '').searchParams.get('text');
  expect(message).toContain(`(Ref: ${cable.reference})`);
  expect(message).toMatch(/\/carrinho-compartilhado\?i=12\.5_\S+&para=01310100\n/);
  await expect(page.getByRole('button', { name: 'Finalizar Pedido' })).toBeDisabled();
  await page.getByRole('button', { name: 'Prefiro retirar na loja' }).click();
  await expect(page.getByRole('button', { name: 'Finalizar Pedido' })).toBeEnabled();

  await browseAs(page, await shop.admin());
  await page.goto('/admin/delivery');
  await page.getByRole('button', { name: 'Nova zona' }).click();
  await page.getByLabel('Nome da zona').fill('Paulista');
  await page.getByLabel('Definir por').selectOption('Faixas de CEP');
  await page.getByRole('textbox', { name: 'Faixas de CEP' }).fill('01310-000 a 01310-999');
  await page.getByRole('button', { name: 'Salvar zona' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Informe o frete');
  await page.getByLabel('Frete (R$)').fill('0');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Salvar zona' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByLabel('CEP', { exact: true }).fill('01310100');
  await expect(page.getByText(/Zona: Paulista[^]*Frete: Grátis/)).toBeVisible();
});

test('the last CEP typed decides the freight, whichever answer comes last @phone', async ({
  page,
  shop,
}) => {
  await pickGoods(page, shop);
  await page.goto('/carrinho');
  const held = Promise.withResolvers<Route>();
  await page.route('**/api/cart/price', (route) =>
    route.request().postData()?.includes('30130010') ? held.resolve(route) : route.continue(),
  );
  await page.getByLabel('CEP da entrega').fill('30130010');
  const slow = await held.promise;
  await page.getByLabel('CEP da entrega').fill('36325000');
  await expect(page.getByText('Ainda não entregamos neste CEP.')).toBeVisible();
  await Promise.all([page.waitForEvent('requestfinished'), slow.continue()]);
  await expect(totals(page)).toContainText('FreteA calcularTotalR$ 41,23');
});

test('an orçamento refills a cart at today’s prices, asking before it replaces one @phone', async ({
  page,
  shop,
}) => {
  const cable = await pickGoods(page, shop);
  await page.goto('/carrinho');
  await page.getByLabel('CEP da entrega').fill('30130010');
  await page.getByRole('button', { name: 'Gerar orçamento' }).click();
  await expect(page.getByRole('article')).toContainText(/Emitido em [^]*TotalR\$ 56,23/);
  await expectAccessible(page);
  const link = page.url();

  await shop.product({ reference: cable.reference, priceCents: 300 });
  await putInCart(page, shop.url, [await shop.product(), 1]);
  await page.goto(link, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Colocar no carrinho' }).click();
  await page.getByRole('button', { name: 'Somar ao que já está no carrinho' }).click();
  await expect(page.getByText('O preço mudou de R$ 2,47 para R$ 3,00.')).toBeVisible();
  expect(await storedCart(page)).toMatchObject([
    { quantity: 1 },
    { quantity: 12.5 },
    { quantity: 0.5 },
  ]);
});

test('an orçamento of large amounts fits a phone @phone', async ({ page, shop }) => {
  const bricks = await shop.product({ unit: 'MIL', quantityStep: 0.5, priceCents: 193_980 });
  await page.setViewportSize({ width: 360, height: 740 });
  await putInCart(page, shop.url, [bricks, 12.5]);
  await page.goto('/carrinho');
  await page.getByRole('button', { name: 'Gerar orçamento' }).click();
  await expect(page.getByRole('cell', { name: 'R$ 24.247,50' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the product page keeps its script budget, and its layout as freight arrives @phone', async ({
  page,
  shop,
}) => {
  // With a family and a coverage, it has every script that a product's page can have.
  const family = { reference: 'piso', name: 'Piso' };
  await shop.product({ name: 'Piso 45x45cm', family });
  const tile = await shop.product({ name: 'Piso 60x60cm', family, coverageSqm: 2 });
  await expectWithinScriptBudget(page, `/produto/${tile.id}`);
  const form = page.locator('#frete');
  const before = await form.boundingBox();
  await form.getByRole('textbox').fill('30130010');
  await expect(form).toContainText('Pedido mínimo de R$ 30,00');
  expect((await form.boundingBox())?.height).toBe(before?.height);
});

test('a stop longer than a page starts on the romaneio’s first @desktop', async ({
  page,
  shop,
}) => {
  const name = 'Joelho Soldável PVC 90° com bucha de latão 25 mm x 3/4" marrom';
  const goods = await Promise.all(Array.from({ length: 32 }, () => shop.product({ name })));
  const buyer = await shop.customer();
  const { checkoutUrl } = await buyer.order(
    ...goods.map((item): [typeof item, number] => [item, 1]),
  );
  await buyer.pay(checkoutUrl);
  await browseAs(page, await shop.admin());
  await page.goto('/admin/orders/load-sheet');
  await page.getByLabel('Dia').fill('2099-01-05');
  await expect(page.getByText(name)).toHaveCount(32);
  const pdf = await page.pdf({ format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
