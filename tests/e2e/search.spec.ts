import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test(
  'the search box suggests as one types and drops an overtaken reply',
  { tag: '@desktop' },
  async ({ page }) => {
    const held = Promise.withResolvers<void>();
    await page.route('**/suggestions?search=tinta', async (route) => {
      await held.promise;
      await route.continue();
    });
    await page.goto('/');
    const box = page.getByRole('combobox', { name: 'Buscar produtos' });
    const options = page.getByRole('listbox', { name: 'Sugestões' }).getByRole('option');

    await Promise.all([page.waitForRequest('**/suggestions?search=tinta'), box.fill('tinta')]);
    await box.fill('cimento');
    await expect(options.first()).toContainText(/Cimento CP II.*R\$/);
    held.resolve();
    await expect(options.filter({ hasText: 'Categoria' })).toContainText('Cimento e Cal');
    await expectAccessible(page);

    await box.press('Escape');
    await expect(options).toHaveCount(0);
    await box.press('ArrowDown');
    await expect(options.first()).toBeVisible();
    await box.press('ArrowDown');
    await box.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Cimento CP II');
  },
);

test(
  'a pasted list becomes a cart, and a doubtful line waits for the shopper',
  { tag: '@phone' },
  async ({ page, shop }) => {
    await shop.product({ name: 'Tijolo Zabumba' });
    await shop.product({ name: 'Sineta Azul', stockOnHand: 3 });
    await shop.product({ name: 'Sineta Verde', stockOnHand: 3 });
    await page.goto('/carrinho');
    await page.getByRole('link', { name: 'Colar lista de materiais' }).click();
    await page
      .getByLabel('Cole ou escreva')
      .fill('Bom dia\nmeio milheiro de tijolo zabumba\nsineta - 4un');
    await page.getByRole('button', { name: 'Buscar produtos da lista' }).click();

    await expect(page.getByLabel('Quantidade de Tijolo Zabumba')).toHaveValue('500');
    await expect(page.getByRole('checkbox', { name: 'Sineta Azul' })).not.toBeChecked();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'sineta' })
      .getByText('Outras opções')
      .click();
    await page.getByRole('radio', { name: 'Sineta Verde' }).check();
    await expect(page.getByText('Temos apenas 3 un em estoque.')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Quantidade de Sineta Verde').fill('3');
    await page.getByRole('button', { name: 'Adicionar 2 itens ao carrinho' }).click();

    await expect(page).toHaveURL('/carrinho');
    await expect(page.getByLabel('Quantidade de Tijolo Zabumba')).toHaveValue('500');
    await expect(page.getByLabel('Quantidade de Sineta Verde')).toHaveValue('3');
  },
);

test(
  'the owner sees a search that found nothing and teaches the shop its meaning',
  { tag: '@desktop' },
  async ({ page, shop }) => {
    await Promise.all([
      page.waitForResponse('**/search/misses'),
      page.goto('/produtos?search=jerica'),
    ]);
    await expect(page.getByText('Nenhum produto encontrado.')).toBeVisible();

    await browseAs(page, await shop.admin());
    await page.goto('/admin/search');
    const miss = page.getByRole('listitem').filter({ hasText: /jerica.*1 vez/ });
    await miss.getByRole('button', { name: 'Criar sinônimo' }).click();
    await page.getByLabel('Nomes da mesma coisa').fill('jerica, carrinho de mão');
    await expect(page.locator('form').filter({ hasText: 'Depois de salvar' })).toContainText(
      /Carrinho de Mão.*jerica, nenhum produto/,
    );
    await page.getByRole('button', { name: 'Adicionar' }).click();
    await expect(miss).toContainText('Já encontra');
    await expectAccessible(page);

    await page.goto('/produtos?search=jerica');
    await expect(page.getByRole('main')).toContainText('Carrinho de Mão');
  },
);
