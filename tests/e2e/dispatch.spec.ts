import type { Page } from 'playwright/test';
import { addDays, currentDay } from '#lib/dates.ts';
import { ADDRESS } from '#tests/support/client.ts';
import { planLoad } from '#tests/support/dispatch-desk.ts';
import { photoOf } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { saleOf, salesCounter, stranger } from '#tests/support/sales-counter.ts';
import type { TestShop } from '#tests/support/shop.ts';
import { browseAs, expect, expectAccessible } from './fixtures.ts';
import { testWithSignal as test } from './phone-signal.ts';

async function sell(shop: TestShop, name: string, ...lines: Parameters<typeof saleOf>) {
  const sale = { ...saleOf(...lines), customer: { ...stranger(), name }, address: ADDRESS };
  const { body } = await salesCounter(await shop.admin()).sell({ ...sale, shippingCents: 0 });
  return { ...body, number: body.orderId.slice(0, 8).toUpperCase() };
}

const stopOf = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });

async function confirm(page: Page, label = 'Confirmar') {
  await page.getByRole('dialog').getByRole('button', { name: label }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function deliver(phone: Page, name: string, receivedBy: string) {
  await stopOf(phone, name).getByRole('button', { name: 'Entregue', exact: true }).click();
  await phone.getByLabel('Quem recebeu').fill(receivedBy);
}

test('a day of three stops: one prepaid, one paid in cash with no signal, one failed @phone', async ({
  page,
  context,
  shop,
  setSignal,
  expectedErrors,
}) => {
  expectedErrors.push(
    /ERR_INTERNET_DISCONNECTED|ERR_EMPTY_RESPONSE|ERR_FAILED/,
    /410.*\/api\/driver\/load/,
  );
  const admin = await shop.admin();
  const cement = await shop.product({
    name: 'CIMENTO CPII 50KG',
    unit: 'SC',
    priceCents: 4000,
    weightKg: 50,
    stockOnHand: 100,
  });
  const sand = await shop.product({ name: 'AREIA MEDIA LAVADA', unit: 'M3', priceCents: 12_000 });
  const site = await shop.customer();
  const prepaid = await site.order([cement, 10]);
  await site.pay(prepaid.checkoutUrl);
  const cash = await sell(shop, 'Bento Caixa', [cement, 5], [sand, 0.5]);
  const failed = await sell(shop, 'Célia Fora', [cement, 20]);
  const today = currentDay();
  const received = async () =>
    (await admin.get(`/api/admin/reports/money?from=${today}&to=${today}`)).body.receivedCents;
  const receivedBefore = await received();

  await browseAs(page, admin);
  await page.goto('/admin/orders');
  await page.getByRole('link', { name: 'Cargas do dia' }).click();
  for (const number of [prepaid.orderId.slice(0, 8), cash.number, failed.number])
    await page.getByLabel(`Levar o pedido #${number}`).check();
  await page.getByRole('button', { name: 'Nova carga' }).click();
  await expect(
    page.getByText(/3 paradas · 1\.750 kg \+ 1 item sem peso · R\$\s1\.060,00/),
  ).toBeVisible();
  await stopOf(page, 'Célia Fora').getByRole('button', { name: 'Subir' }).click();
  await expect(stopOf(page, 'Célia Fora')).toContainText(/^2\./);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Folhas da carga' }).click();
  await expect(page.getByRole('row', { name: 'CIMENTO CPII 50KG' })).toContainText('35 sacos');
  await page.getByRole('button', { name: 'Roteiro' }).click();
  await expect(page.getByRole('row', { name: 'Bento Caixa' })).toContainText(/COBRAR R\$\s260,00/);
  await page.getByRole('link', { name: 'Cargas do dia' }).click();
  await expect(page).toHaveURL(`/admin/orders/loads?day=${today}`);
  await page.getByRole('button', { name: 'Despachar' }).click();
  await confirm(page, 'Despachar');
  await page.getByRole('button', { name: 'Link do motorista' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await context.clearCookies();
  await page.goto(cash.customerUrl);
  await expect(page.getByText('O caminhão tem 2 paradas antes da sua.')).toBeVisible();

  await page.goto(link);
  await expect(stopOf(page, 'Ana Prado')).toContainText('Nada a cobrar');
  await expect(stopOf(page, 'Bento Caixa').getByRole('link', { name: 'Waze' })).toHaveAttribute(
    'href',
    /q=Rua%20Ip%C3%AA%2C%2040/,
  );
  await expectAccessible(page);
  await deliver(page, 'Ana Prado', 'Ana');
  await confirm(page);
  await expect
    .poll(async () => (await orderDesk(admin, prepaid.orderId).read()).status)
    .toBe('delivered');

  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match('/motorista'))))
    .toBe(true);
  await setSignal(false);
  await deliver(page, 'Célia Fora', 'Engano');
  await page.getByRole('button', { name: 'Tudo em Dinheiro' }).click();
  await confirm(page);
  await stopOf(page, 'Célia Fora').getByRole('button', { name: 'Desfazer' }).click();
  await confirm(page);
  await stopOf(page, 'Célia Fora').getByRole('button', { name: 'Não entregue' }).click();
  await page.getByLabel('Ninguém no local').check();
  await confirm(page);

  await deliver(page, 'Bento Caixa', 'Mestre Juca');
  await page.getByRole('button', { name: 'Confirmar' }).click();
  await expect(page.getByRole('alert')).toContainText(/Faltam R\$\s260,00/);
  await page.getByRole('button', { name: 'Tudo em Dinheiro' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  const buffer = await photoOf('red', 'png');
  await page.getByLabel('Foto').setInputFiles({ name: 'obra.png', mimeType: 'image/png', buffer });
  await expectAccessible(page);
  await confirm(page);
  await page.reload();
  await expect(page.getByText('4 registros por enviar')).toBeVisible();
  await expect(stopOf(page, 'Bento Caixa')).toContainText('Entregue a Mestre Juca');
  expect(await received()).toBe(receivedBefore);
  await setSignal(true);
  await expect(page.getByText('por enviar')).toBeHidden();

  await page.goto(cash.customerUrl);
  await expect(page.getByText('Recebida por Mestre Juca')).toBeVisible();

  await browseAs(page, admin);
  await page.goto('/admin/orders/loads');
  const photo = await page.getByRole('link', { name: 'Ver foto' }).getAttribute('href');
  expect((await admin.get(photo ?? '')).headers.get('Content-Type')).toBe('image/jpeg');
  await page.getByRole('button', { name: 'Fechar carga' }).click();
  await page.getByLabel('Dinheiro conferido').fill('260');
  await expect(page.getByRole('dialog')).toContainText('CIMENTO CPII 50KG x 20 sacos');
  await confirm(page, 'Fechar carga');
  await expect(page.getByRole('row', { name: 'Dinheiro' })).toContainText('Confere');
  await expect(page.getByLabel(`Levar o pedido #${failed.number}`)).toBeVisible();

  expect((await admin.get(`/api/admin/products/${cement.id}`)).body).toMatchObject({
    stockOnHand: 85,
    reserved: 20,
  });
  const orders = [prepaid, cash, failed].map(({ orderId }) => orderDesk(admin, orderId).read());
  expect(await Promise.all(orders)).toMatchObject([
    { status: 'delivered', balanceCents: 0 },
    { status: 'delivered', balanceCents: 0, ledger: [{ method: 'cash', amountCents: 26_000 }] },
    { status: 'processing', balanceCents: 80_000, receivedCents: 0 },
  ]);
  expect(await received()).toBe(receivedBefore + 26_000);

  await page.goto(link);
  await expect(page.getByText('A loja já fechou esta carga.')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Bento');
  await orderDesk(admin, failed.orderId).moveTo('cancelled');
});

test('a tap made under a link that was cancelled is shown, and goes with the next link @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/410.*\/api\/driver\//);
  const admin = await shop.admin();
  const { orderId } = await sell(shop, 'Davi Tarde', [await shop.product(), 1]);
  const load = await planLoad(admin, orderId);
  await page.goto((await load.dispatch()).body.link.url);
  await deliver(page, 'Davi Tarde', 'Davi');
  await page.getByRole('button', { name: 'Tudo em PIX' }).click();
  await load.link('DELETE');
  await confirm(page);
  await expect(page.getByRole('heading', { name: 'A loja não confirmou' })).toBeVisible();

  await page.goto((await load.link('POST')).body.link.url);
  await expect(page.getByText('Todas as paradas feitas')).toBeVisible();
  expect((await orderDesk(admin, orderId).read()).ledger).toMatchObject([{ method: 'pix' }]);
  await load.close({ pix: 1000 });
});

test('the romaneio keeps its day in the address, and marks nothing late on a day to come @phone', async ({
  page,
  shop,
}) => {
  const admin = await shop.admin();
  const { orderId } = await sell(shop, 'Edu Amanhã', [await shop.product(), 1]);
  const move = { day: addDays(currentDay(), 1), override: true };
  await admin.post(`/api/admin/dispatch/orders/${orderId}/day`, move);
  await browseAs(page, admin);
  await page.goto('/admin/orders/load-sheet');
  const day = addDays(currentDay(), 2);
  await page.getByLabel('Dia').fill(day);
  await expect(page).toHaveURL(`/admin/orders/load-sheet?day=${day}`);
  await page.reload();
  await expect(page.getByRole('row', { name: 'Edu Amanhã' })).toContainText('Marcado para');
  await orderDesk(admin, orderId).moveTo('cancelled');
});
