import { saveSettings } from '#features/settings/server/save-settings.ts';
import { NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { goToPayment, openCheckout, putInCart } from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, testInOwnShop } from './fixtures.ts';
import { expectNoSidewaysScroll, toasts } from './storefront.ts';

/** These change what the whole shop offers, so each has one to itself. */
const test = testInOwnShop.extend({
  shop: async ({ shop }, use) => {
    await (await shop.admin()).post('/api/admin/delivery/zones', NEARBY);
    await shop.change((tx) => saveSettings(tx, { contact_whatsapp: '31988887777' }));
    await use(shop);
  },
});

const SETTINGS = '/api/admin/delivery/settings';

test.beforeEach(async ({ shop }) => {
  await (await shop.admin()).post(SETTINGS, { ...PICKUP, hasDelivery: true });
});

test('the WhatsApp message and an orçamento refill another phone, freight included @phone', async ({
  page,
  shop,
}) => {
  const cable = await shop.product({ name: 'Cabo', unit: 'm', priceCents: 247 });
  await putInCart(page, shop.url, [cable, 12.5]);
  await page.goto('/carrinho');
  await page.getByLabel('CEP da entrega').fill('30130010');
  const total = page.getByRole('definition').last();
  await expect(total).toHaveText('R$ 45,88');

  const chat = await page.getByRole('link', { name: 'Enviar pelo WhatsApp' }).getAttribute('href');
  const message = new URL(chat ?? '').searchParams.get('text') ?? '';
  expect(message).toContain(
    `12,5 m x Cabo: R$ 30,88 (Ref: ${cable.reference})\nFrete (CEP 30130-010): R$ 15,00\nTotal: R$ 45,88`,
  );
  await page.getByRole('button', { name: 'Gerar orçamento' }).click();
  await page.waitForURL(/orcamento/);

  for (const link of [page.url(), message.split(' ').at(-1) ?? '']) {
    await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
    await page.goto(link, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Colocar no carrinho' }).click();
    await expect(page.getByLabel('Quantidade de Cabo')).toHaveValue('12,5');
    await expect(total).toHaveText('R$ 45,88');
  }
});

test('Entrega survives an older tab, a lost answer and a free-from of zero @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/, /ERR_FAILED/);
  const admin = await shop.admin();
  await browseAs(page, admin);
  await page.goto('/admin/delivery');
  const leadDays = page.getByLabel('Prazo da retirada');
  const save = page.getByRole('button', { name: 'Salvar Alterações' });
  await leadDays.fill('2');
  await admin.post(SETTINGS, { ...PICKUP, pickupLeadDays: 3, pickupInstructions: 'Portão azul' });
  await save.click();
  await expect(page.getByText('Prazo da retirada (dias úteis) agora: 3')).toBeVisible();
  await save.click();
  await expect(page.getByLabel('Instruções')).toHaveValue('Portão azul');
  await expect(leadDays).toHaveValue('2');

  await page.getByRole('button', { name: 'Nova zona' }).click();
  const typed = {
    'Nome da zona': 'Sabará',
    Cidade: 'Sabará',
    UF: 'MG',
    'Frete (R$)': '20',
    'Grátis a partir de (R$)': '0',
  };
  for (const [label, text] of Object.entries(typed)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await page.route('**/zones', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const saveZone = page.getByRole('button', { name: 'Salvar zona' });
  await saveZone.click();
  await expect(page.getByRole('dialog')).toContainText('Verifique sua conexão');
  await saveZone.click();
  await expect(saveZone).toBeHidden();

  const zone = page.getByRole('listitem').filter({ hasText: 'Sabará' });
  await expect(zone).toHaveCount(1);
  await zone.getByRole('button', { name: 'Editar' }).click();
  await saveZone.click();
  await expect(saveZone).toBeHidden();
  await expect(zone).toContainText('grátis a partir de R$ 0,00');
});

test('no toast covers Número, and with delivery off the checkout asks for no address @phone', async ({
  page,
  shop,
}) => {
  await openCheckout(page, shop, [await shop.product({ priceCents: 5000 }), 1]);
  await page.getByLabel('Telefone').fill('(31) 98888-0000');
  await page.getByLabel('CEP').pressSequentially('30130010');
  await expect(page.getByLabel('Número')).toBeFocused();
  const toast = await toasts(page).boundingBox();
  const field = await page.getByLabel('Número').boundingBox();
  expect(toast && field && toast.y + toast.height <= field.y).toBe(true);

  await (await shop.admin()).post(SETTINGS, { ...PICKUP, hasDelivery: false });
  await page.goto('/carrinho');
  await expect(page.getByText('A loja não faz entregas')).toBeVisible();
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await expect(page.getByText(PICKUP.pickupAddress)).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Entrega', exact: true })).toBeHidden();
  await expect(page.getByLabel('CEP')).toBeHidden();
  await goToPayment(page);
});

test('a page that is older than the shop’s terms follows them on pickup @phone', async ({
  page,
  shop,
}) => {
  const admin = await shop.admin();
  const offerPickup = (hasPickup: boolean) =>
    admin.post(SETTINGS, { ...PICKUP, hasDelivery: true, hasPickup });
  const withdrawn = page.getByText('A loja não está mais oferecendo retirada');
  const pickup = page.getByRole('radio', { name: 'Retirar na loja' });
  const product = await shop.product({ priceCents: 5000 });
  await browseAs(page, await shop.customer());
  await putInCart(page, shop.url, [product, 1]);

  await offerPickup(false);
  await page.goto('/carrinho');
  await expect(page.locator('main dl')).toHaveAttribute('aria-busy', 'false');
  await offerPickup(true);
  await page.getByRole('button', { name: /^Aumentar/ }).click();
  await pickup.check();
  await expect(page.getByText(PICKUP.pickupAddress)).toBeVisible();
  await offerPickup(false);
  await page.getByRole('button', { name: /^Aumentar/ }).click();
  await expect(withdrawn).toBeVisible();

  await offerPickup(true);
  await page.route('**/api/cart/price', async (route) => {
    await offerPickup(false);
    await route.continue();
  });
  await page.goto('/checkout');
  await expect(withdrawn).toBeVisible();
  await page.getByRole('radio', { name: 'Entrega', exact: true }).click();
  await expect(pickup).toBeHidden();
});

test('a wide table scrolls with its words whole, and Excluir Conta says whom to ask @phone', async ({
  page,
  shop,
}) => {
  const row = (cell: string) => `|${` ${cell} |`.repeat(6)}\n`;
  const admin = await shop.admin();
  const { items } = (await admin.get('/api/admin/pages')).body;
  const { id, content } = items.find(({ title }: { title: string }) => title === 'Sobre');
  await admin.send('PATCH', `/api/admin/pages/${id}`, {
    changes: { content: row('Bairro') + row('---') + row('Impermeabilizante') },
    seen: { content },
  });
  await page.goto('/sobre');
  const cell = await page.getByRole('cell').first().boundingBox();
  expect(cell?.height).toBeLessThan(60);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await browseAs(page, await shop.customer());
  await page.goto('/perfil?aba=seguranca');
  await expect(page.getByRole('link', { name: 'Peça por um dos nossos canais' })).toHaveAttribute(
    'href',
    '/contato',
  );
});
