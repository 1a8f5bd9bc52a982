import { Client } from '#tests/support/client.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { expectNoSidewaysScroll } from './storefront.ts';

test('the owner links the ERP, answers its list once, and stops a hoarder @phone', async ({
  page,
  shop,
}) => {
  await browseAs(page, await shop.admin());
  await page.goto('/admin/import');
  await page.getByRole('link', { name: 'Ligar ao ERP' }).click();
  await page.getByRole('button', { name: 'Criar chave' }).click();
  await page.getByLabel('Nome').fill('Computador do caixa');
  await page.getByRole('button', { name: 'Criar', exact: true }).click();
  const token = await page.getByRole('textbox', { name: 'Chave' }).inputValue();
  await page.keyboard.press('Escape');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const send = (price: string) =>
    new Client(shop.url).post(
      '/api/erp/price-list',
      Buffer.from(`Código;Nome;Preço;Novo Preço\nERP-1;Betoneira do ERP;1,00;${price}`),
      { Authorization: `Bearer ${token}` },
    );
  expect((await send('2,00')).status).toBe(202);
  const hoarder = await shop.customer();
  const mixer = await shop.product({ priceCents: 900_000, stockOnHand: 5 });
  await hoarder.order([mixer, 5]);

  await page.goto('/admin');
  await expect(page.getByRole('link', { name: 'Conferir a lista' })).toBeVisible();
  await page.getByRole('button', { name: 'Bloquear e liberar' }).click();
  await expectAccessible(page);
  const releases: string[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/release') && releases.push(request.url()),
  );
  // A double click whose second half comes before any timer has run.
  await page
    .getByRole('button', { name: 'Bloquear e cancelar pedidos' })
    .evaluate(async (button: HTMLElement) => {
      button.click();
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      button.click();
    });
  await expect(page.getByText('Muito estoque reservado')).toBeHidden();
  expect(releases).toHaveLength(1);
  expect(await shop.stockOf(mixer.id)).toBe(5);

  await page.getByRole('link', { name: 'Conferir a lista' }).click();
  await page.getByRole('button', { name: 'Ver a prévia' }).click();
  await page.getByRole('button', { name: /Novo Preço/ }).click();
  await page.getByRole('button', { name: 'Iniciar Importação' }).click();
  await expect(page.getByText('Importação concluída!')).toBeVisible();

  expect((await send('2,10')).body).toMatchObject({ status: 'applied', updated: 1 });
  await page.reload();
  await expect(page.getByText('Chave Computador do caixa')).toBeVisible();
  await expect(page.getByText('espera a sua conferência')).toBeHidden();
});
