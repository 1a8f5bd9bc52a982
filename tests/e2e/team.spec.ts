import { readFile } from 'node:fs/promises';
import { orderDesk } from '#tests/support/order-desk.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { expectNoSidewaysScroll, heading } from './storefront.ts';

// Any request that Balcão is refused would be a console error, and so fail this test.
test('the owner reads the month and invites a clerk, who sees only the counter’s part', async ({
  page,
  shop,
  isMobile,
}) => {
  const owner = await shop.admin();
  const sale = { ...saleOf([await shop.product(), 2]), terms: 'prepaid', paymentMethod: 'cash' };
  const { orderId } = (await salesCounter(owner).sell(sale)).body;
  const { customerId } = await orderDesk(owner, orderId).read();
  await browseAs(page, owner);

  await page.goto('/admin/report');
  await page.getByRole('button', { name: '30 dias' }).click();
  await expect(page.getByText('Há vendas de demonstração nestes números')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Planilha de vendas' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Sebastião Pedreiro');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.goto('/admin');
  await page.getByText('Se quiser, ative também').click();
  await page.getByRole('link', { name: 'Funcionários no balcão' }).click();
  await page.getByRole('button', { name: 'Convidar' }).click();
  await page.getByLabel('Nome').fill('Bia Lima');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Criar link' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await page.context().clearCookies();
  await page.goto(link);
  await page.getByLabel('Seu email').fill(`${crypto.randomUUID()}@loja.example`);
  await page.getByLabel('Crie uma senha').fill('senha-do-balcao-1');
  await page.getByRole('button', { name: 'Criar conta e entrar' }).click();
  await expect(heading(page)).toHaveText('Pedidos');
  await expect(page.getByRole('button', { name: /Exportar/ })).toHaveCount(0);

  if (isMobile) await page.getByRole('button', { name: 'Alternar menu' }).click();
  const entries = page.getByRole('navigation', { name: 'Painel' }).getByRole('link');
  await expect(entries).toHaveText([/^Pedidos/, 'Clientes', 'Nova venda', 'Orçamentos', 'Fiado']);
  for (const path of await entries.evaluateAll((links) =>
    links.map((each) => each.getAttribute('href')),
  )) {
    await page.goto(path ?? '');
    await expect(heading(page)).toBeVisible();
    await expect(page.getByText('Carregando')).toHaveCount(0);
  }

  await page.goto(`/admin/orders/${orderId}`);
  await page.getByRole('button', { name: 'Nota fiscal' }).click();
  await page.getByLabel('Número da nota').fill('000.004.321');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Nota fiscal 4321' })).toBeVisible();
  await expect(page.getByRole('button', { name: /reembolso|Desfazer/ })).toHaveCount(0);

  await page.goto(`/admin/customers/${customerId}`);
  await expect(page.getByText(/Cliente desde .* 1 pedido$/)).toBeVisible();
  await expect(page.getByRole('button', { name: /Anonimizar|Exportar|limite|acesso/ })).toHaveCount(
    0,
  );

  await page.goto('/admin/report');
  await expect(heading(page)).toHaveText('Só o dono da loja abre esta tela');
});
