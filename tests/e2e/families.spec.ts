import { productPath } from '#features/catalog/product-path.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { expectWithinScriptBudget } from './script-weight.ts';

test('a builder picks a size, then orders several at once @phone', async ({ page, shop }) => {
  const family = { reference: 'zarvex', name: 'Cabo Flexível Zarvex' };
  const cable = (option: string, terms = {}) =>
    shop.product({ name: `${family.name} ${option}`, family, unit: 'm', ...terms });
  const first = await cable('1,5mm² Azul', { stockOnHand: 20 });
  await cable('1,5mm² Preto', { minimumQuantity: 5 });
  await cable('4mm² Azul', { stockOnHand: 0 });
  await cable('4mm² Preto');

  await expectWithinScriptBudget(page, productPath(first));
  const chips = page.getByRole('navigation', { name: 'Opções deste produto' });
  await expect(chips.getByRole('link', { name: '4mm² (esgotado)' })).toBeVisible();
  await chips.getByRole('link', { name: 'Preto' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${family.name} 1,5mm² Preto`);
  await expect(chips).toBeInViewport({ ratio: 1 });

  await page.getByText('Pedir várias de uma vez').click();
  const [blue, black] = [
    page.getByLabel('Pedir 1,5mm² · Azul'),
    page.getByLabel('Pedir 1,5mm² · Preto'),
  ];
  const send = page.getByRole('button', { name: 'Adicionar as quantidades' });
  await blue.fill('21');
  await black.fill('2');
  await send.click();
  await expect(blue).toHaveAccessibleDescription(/Temos apenas 20/);
  await expect(black).toHaveAccessibleDescription(/quantidade mínima/);
  await expectAccessible(page);

  await blue.fill('12,5');
  await black.fill('5');
  await send.click();
  await expect(page.getByText('2 opções adicionadas ao carrinho')).toBeVisible();
  await blue.fill('8');
  await send.click();
  await expect(blue).toHaveAccessibleDescription(/seu carrinho já tem 12,5/);
  await page.goto('/carrinho');
  await expect(page.getByText('R$ 175,00').first()).toBeVisible();
});

test('the owner makes a family, and a shopper filters it @phone', async ({ page, shop }) => {
  for (const option of ['8L Azul', '12L Azul', '12L Verde'])
    await shop.product({ name: `Balde Quirval ${option}` });
  await browseAs(page, await shop.admin());
  await page.goto('/admin/families/new');
  await page.getByLabel('Nome da família').fill('Balde Quirval');
  await page.getByRole('searchbox', { name: /Buscar produtos para/ }).fill('quirval');
  await page.getByLabel('Marcar os encontrados').check();
  await page.getByRole('button', { name: 'Criar família com 3 produtos' }).click();
  await expect(page.getByText('Opção: 12L · Verde')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/produtos?search=quirval');
  await expect(page.getByRole('article')).toContainText('Ver 3 opções');
  await page.getByText('Mais filtros').click();
  await page.getByLabel('Cor', { exact: true }).selectOption('Azul (2)');
  await expect(page).toHaveURL('/produtos?search=quirval&cor=azul');
  await expect(page.getByRole('article')).toContainText('Ver 2 opções');
  await expectAccessible(page);
});
