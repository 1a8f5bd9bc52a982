import sharp from 'sharp';
import { browseAs, expect, expectAccessible, testInOwnShop as test } from './fixtures.ts';

// Margins and pages belong to the whole shop, so this journey has one to itself.
test('a shopkeeper sees each change of the day in the shop @phone', async ({
  page,
  context,
  shop,
  expectedErrors,
}) => {
  test.slow();
  await browseAs(page, await shop.admin());
  const storefront = await context.newPage();
  await page.bringToFront();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const field = (label: string) => page.getByRole('textbox', { name: label, exact: true });

  await test.step('a category', async () => {
    await page.goto('/admin/categories');
    await expect(page.getByText('Nenhuma categoria encontrada')).toBeVisible();
    await press('Nova Categoria');
    await field('Nome').fill('Máquinas');
    await press('Criar categoria');
    await expect(page.getByRole('heading', { name: 'Máquinas' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a product with a photo too large to send as it is', async () => {
    const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
    const buffer = await sharp({
      create: { width: 2000, height: 1000, channels: 3, background: 'gray', noise },
    })
      .png()
      .toBuffer();
    await page.goto('/admin/products/new');
    await field('Nome').fill('Betoneira 400 L');
    await field('Referência').fill('B400');
    await page.getByLabel('Categoria', { exact: true }).selectOption({ label: 'Máquinas' });
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'foto.png', mimeType: 'image/png', buffer });
    await expect(page.getByRole('img', { name: 'Prévia do produto' })).toBeVisible();
    await field('Preço de custo (R$)').fill('1.234,56');
    await expect(field('Preço de venda (R$)')).toHaveValue('1.666,66');
    await field('Quantidade em estoque').fill('muitos');
    await press('Criar Produto');
    await expect(field('Quantidade em estoque')).toHaveAccessibleDescription(
      /Informe uma quantidade/,
    );
    await expect(field('Quantidade em estoque')).toBeFocused();
    await expectAccessible(page);
    await field('Quantidade em estoque').fill('4');
    await press('Criar Produto');
    await expect(page.getByRole('row', { name: /Betoneira/ })).toContainText('Margem: 35,0%');
    await expect(page.getByRole('searchbox')).toHaveValue('B400');
    await expectAccessible(page);

    await storefront.goto('/categoria/maquinas');
    await storefront.getByRole('link', { name: 'Betoneira 400 L' }).click();
    await expect(storefront.getByRole('img', { name: 'Betoneira 400 L' })).toHaveAttribute(
      'srcset',
      /webp 400w/,
    );
    await expect(storefront.getByRole('main')).toContainText('1.666,66');
  });

  await test.step('an edit that meets another', async () => {
    expectedErrors.push(/409/);
    await page.getByRole('link', { name: 'Editar Betoneira 400 L' }).click();
    await expect(field('Referência')).not.toBeEditable();
    await shop.product({ reference: 'B400', stockOnHand: 3, brand: 'Durax' });
    await field('Quantidade em estoque').fill('9');
    await press('Salvar Alterações');
    await expect(page.getByText('Quantidade em estoque agora: 3')).toBeVisible();
    await expectAccessible(page);
    await press('Salvar Alterações');
    await expect(page.getByText('Produto atualizado com sucesso!')).toBeVisible();
    await page.getByRole('checkbox', { name: 'Selecionar Betoneira 400 L' }).check();
    await press('Arquivar');
    await expect(page.getByRole('dialog', { name: 'Arquivar 1 produto?' })).toBeVisible();
    await press('Voltar');
    await press('Limpar seleção');
    await expect(page.getByRole('region', { name: 'Ações em massa' })).toBeHidden();
    await page.getByRole('checkbox', { name: 'Selecionar Betoneira 400 L' }).check();
    await press('Destacar');
    await expect(page.getByRole('row', { name: /Betoneira/ })).toContainText(/9 un\s*Destaque/);
    await storefront.reload();
    await expect(storefront.getByRole('main')).toContainText('Durax');
  });

  await test.step('a new margin', async () => {
    await page.goto('/admin/settings');
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Preços' }).click();
    await field('Faixa 4: margem (%)').fill('40,5');
    await press('Revisar e salvar');
    await expect(page.getByRole('dialog')).toContainText('de R$ 1.666,66 para R$ 1.734,56');
    await press('Salvar e recalcular');
    await expect(
      page.getByText('1 produtos foram atualizados com as novas margens.'),
    ).toBeVisible();
    await storefront.reload();
    await expect(storefront.getByRole('main')).toContainText('1.734,56');
  });

  await test.step('a page', async () => {
    await page.goto('/admin/page-contents');
    await page.getByRole('button', { name: /^Editar Sobre/ }).click();
    await field('Conteúdo (Markdown)').fill('Rascunho');
    await press('Cancelar');
    await press('Descartar');
    await page.getByRole('button', { name: /^Editar Sobre/ }).click();
    await field('Conteúdo (Markdown)').fill('## Desde 1987\n\nA {{company_name}} entrega na obra.');
    await press('Cancelar');
    await press('Continuar editando');
    await expect(page.getByRole('region', { name: 'Prévia' })).toContainText(
      'A Minha Loja entrega',
    );
    await expectAccessible(page);
    await press('Salvar');
    await expect(page.getByText('A nova versão já está no ar.')).toBeVisible();
    await storefront.goto('/sobre');
    await expect(storefront.getByRole('heading', { name: 'Desde 1987' })).toBeVisible();
  });

  await test.step('a new name for the shop', async () => {
    expectedErrors.push(/400/);
    await page.goto('/admin/settings');
    await field('Nome da empresa').fill('');
    await press('Salvar');
    await expect(field('Nome da empresa')).toBeFocused();
    await field('Nome da empresa').fill('Casa & Obra');
    await press('Salvar');
    await expect(page.getByText('Configuração atualizada')).toBeVisible();
    await press('Alternar menu');
    await expect(page.getByRole('dialog', { name: 'Menu' })).toContainText('Casa & Obra');
  });

  await test.step('the product goes', async () => {
    await page.goto('/admin/products');
    await page.getByRole('link', { name: 'Editar Betoneira 400 L' }).click();
    await press('Excluir');
    await page.getByRole('dialog').getByRole('button', { name: 'Excluir' }).click();
    await expect(page.getByText('Nenhum produto encontrado')).toBeVisible();
  });
});
