import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright/test';
import { CUSTOMER, orderFor } from '#tests/support/client.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { ADMIN, type TestShop } from '#tests/support/shop.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

/** Three of ten in stock: R$ 30,00. */
async function placeOrder(shop: TestShop, name: string) {
  const [buyer, product] = await Promise.all([shop.customer(), shop.product({ stockOnHand: 10 })]);
  const { body } = await buyer.submit({
    ...orderFor([product, 3]),
    customer: { ...CUSTOMER, name },
  });
  return { buyer, product, id: body.orderId, pay: () => buyer.pay(body.checkoutUrl, 'card') };
}

/** Presses a button, fills its dialog and confirms with the button of the same name. */
async function act(page: Page, button: string, fields: Record<string, string> = {}) {
  await page.getByRole('button', { name: button }).click();
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await dialog.getByRole('button', { name: button }).click();
}

const history = (page: Page) => page.getByRole('list', { name: 'Histórico' }).getByRole('listitem');

test('the owner dispatches one order, and cancels and refunds another @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  const [sent, dropped] = await Promise.all([
    placeOrder(shop, 'Inácio Peçanha'),
    placeOrder(shop, 'Olga Desistiu'),
  ]);
  await Promise.all([sent.pay(), dropped.pay()]);
  await browseAs(page, await shop.admin());

  await page.goto('/admin');
  await expect(page.getByText('Receita paga por dia')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Alternar menu' }).click();
  await page.getByRole('dialog', { name: 'Menu' }).getByRole('link', { name: 'Pedidos' }).click();
  await page.getByRole('searchbox').fill('pecanha');
  await expect(page.getByText('1–1 de 1')).toBeVisible();
  await expect(page.getByRole('link', { name: /^\d+ a enviar$/ })).toBeVisible();
  await expect(page.getByRole('cell', { name: /^Cartão de crédito InfinitePay/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Abrir link de pagamento' })).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('link', { name: /^#/ }).click();
  await expect(page.getByText(/^3 un$/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Chamar no WhatsApp' })).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/5531988880000\?text=/,
  );
  await act(page, 'Marcar como enviado', { Rastreio: 'Caminhão 2, chega às 15h' });
  await expect(history(page).first()).toContainText('Pedido enviado');
  await expect(history(page).first()).toContainText(ADMIN.email);

  await page.getByLabel('Anotação interna').fill('Ligar antes');
  await page.getByRole('link', { name: 'Pedidos' }).click();
  await page.getByRole('button', { name: 'Continuar editando' }).click();
  await page.getByRole('button', { name: 'Anotar' }).click();
  await expect(page.getByLabel('Anotação interna')).toHaveValue('');
  await page.getByRole('link', { name: 'Pedidos' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('pecanha');

  await page.getByRole('searchbox').fill('olga desistiu');
  await page.getByRole('row', { name: /Olga/ }).click();
  await act(page, 'Cancelar pedido', { Motivo: 'Obra parou' });
  await expect(page.getByText('Este pedido foi pago e cancelado')).toBeVisible();
  expect(await shop.stockOf(dropped.product.id)).toBe(10);

  expectedErrors.push(/409/);
  await act(page, 'Registrar reembolso', { 'Valor devolvido': '30,01' });
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('R$ 30,00');
  await expectAccessible(page);
  await dialog.getByLabel('Valor devolvido').fill('30');
  await dialog.getByRole('button', { name: 'Registrar reembolso' }).click();
  await expect(history(page).first()).toContainText('Reembolso de R$ 30,00');
  await expectAccessible(page);

  await browseAs(page, sent.buyer);
  await page.goto(`/pedido-confirmado/${sent.id}`);
  await expect(page.getByText('Caminhão 2, chega às 15h')).toBeVisible();
});

test('a paid order arrives by itself, and a stale screen is told why it cannot act @desktop', async ({
  page,
  shop,
  expectedErrors,
}) => {
  const [admin, order] = await Promise.all([shop.admin(), placeOrder(shop, 'Rute Chegou')]);
  await browseAs(page, admin);
  await page.clock.install();
  await page.goto('/admin/orders?search=rute+chegou&page=zero');
  const row = page.getByRole('row', { name: /Rute/ });
  await expect(row.getByRole('link', { name: 'Abrir link de pagamento' })).toBeVisible();
  await expect(row).toContainText('Aguardando Pagamento');
  await expect(page.getByRole('button', { name: /A enviar \(/ })).toBeVisible();

  await order.pay();
  await page.clock.fastForward(15_000);
  await expect(page.getByText('Novo pedido pago')).toBeVisible();
  await expect(row).toContainText('Pagamento Aprovado');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Exportar' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Baixar CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /^\ufeffPedido;.*\r\n.*Rute Chegou.*\r\n$/,
  );

  // With the poll held back, the screen cannot learn of the cancellation below.
  await page.route('**/activity', () => {});
  await row.getByRole('link', { name: 'Ver detalhes' }).click();
  await page.getByRole('button', { name: 'Marcar como enviado' }).click();
  await orderDesk(admin, order.id).moveTo('cancelled');
  expectedErrors.push(/409/);
  await page.getByRole('dialog').getByRole('button', { name: 'Marcar como enviado' }).click();
  await expect(page.getByText('O pedido está como Cancelado').last()).toBeVisible();
  await expect(history(page).first()).toContainText('Pedido cancelado');
});

test('a mistaken payment is reversed on the ledger, and its buyer is asked for it again @desktop', async ({
  page,
  shop,
}) => {
  const [admin, order] = await Promise.all([shop.admin(), placeOrder(shop, 'Nair Engano')]);
  const desk = orderDesk(admin, order.id);
  await desk.confirm();
  await desk.moveTo('shipped');
  await browseAs(page, admin);
  await page.goto(`/admin/orders/${order.id}`);
  const ledger = page.getByRole('list', { name: 'Extrato do pedido' }).getByRole('listitem');
  const balance = page.locator('dt:text-is("Saldo") + dd');
  await expect(balance).toHaveText('R$ 0,00');

  await act(page, 'Desfazer', { Motivo: 'Era de outro pedido' });
  await expect(ledger).toHaveText([
    /^PagamentoDesfeito\+ R\$\s30,00Dinheiro/,
    /^Correção: pagamento− R\$\s30,00.*Era de outro pedido$/,
  ]);
  await expect(balance).toHaveText('R$ 30,00 a receber');
  await expect(page.getByRole('button', { name: 'Desfazer' })).toHaveCount(0);
  await expect(page.getByText('Nada foi registrado')).toHaveCount(0);
  await expectAccessible(page);

  await browseAs(page, order.buyer);
  await page.goto(`/pedido-confirmado/${order.id}`);
  await expect(page.getByText('Falta pagar R$ 30,00.')).toBeVisible();
  await expect(page.getByText('feito por engano: pagamento de R$ 30,00')).toBeVisible();
  await expect(page.getByText(/Cancelar pedido|ficam reservados|outro pedido/)).toHaveCount(0);
});

test('a dialog that a late payment closes says so, and only what is left of it goes back @desktop', async ({
  page,
  shop,
}) => {
  const [admin, order] = await Promise.all([shop.admin(), placeOrder(shop, 'Tito Tardio')]);
  await browseAs(page, admin);
  await page.clock.install();
  const firstPoll = page.waitForResponse('**/activity');
  await page.goto(`/admin/orders/${order.id}`);
  await firstPoll;
  await page.getByRole('button', { name: 'Confirmar pagamento' }).click();

  await admin.post(`/api/admin/orders/${order.id}/status`, {
    status: 'cancelled',
    message: 'Sem caminhão',
  });
  await order.pay();
  await page.clock.fastForward(15_000);
  await expect(page.getByText('Nada foi registrado')).toBeVisible();
  await expect(page.getByText('Sem caminhão')).toBeVisible();

  await act(page, 'Registrar reembolso', { 'Valor devolvido': '29' });
  await expect(page.getByText('Restam R$ 1,00, que não pagam o pedido')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Aceitar pagamento' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Registrar devolução' }).click();
  await expect(page.getByRole('dialog')).toContainText('Registrar a devolução de R$ 1,00?');
});

test('the sidebar remembers its state, customers are managed, and an ended session leads to login @desktop', async ({
  page,
  shop,
  expectedErrors,
}) => {
  const customer = await shop.customer();
  await browseAs(page, await shop.admin());
  await page.goto('/admin/customers');
  const toggle = page.getByRole('button', { name: 'Alternar menu' });
  await expect(page.getByRole('link', { name: 'Clientes' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await expect(page.getByRole('navigation', { name: 'Painel' })).toContainText(
    /Dashboard.*Produtos.*Categorias.*Pedidos.*Clientes.*Conteúdo PáginasImportaçãoConfigurações/,
  );
  await expect(page.getByRole('button', { name: 'Sair' })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Control+b');
  await page.reload();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  expect(await page.evaluate(() => document.cookie)).toContain('sidebar:state=false');

  await page.getByRole('searchbox').fill(customer.credentials.email);
  await expect(page.getByRole('heading', { name: 'Clientes (1)' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: CUSTOMER.name }).click();
  await expect(page.getByText('Nenhum pedido encontrado')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Gerar link de nova senha' }).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/\/auth\/nova-senha#./);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Anonimizar cliente' }).click();
  await page.getByLabel('Entendo que não é possível desfazer').check();
  await page.getByRole('button', { name: 'Anonimizar', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Cliente anonimizado' })).toBeVisible();

  expectedErrors.push(/404/);
  await page.goto(`/admin/orders/${crypto.randomUUID()}`);
  await expect(page.getByRole('main')).toHaveText('Pedido não encontrado');

  expectedErrors.push(/401/);
  await page.context().clearCookies();
  await page.getByRole('link', { name: 'Pedidos' }).click();
  await expect(page).toHaveURL('/auth/login?from=%2Fadmin%2Forders');
});
