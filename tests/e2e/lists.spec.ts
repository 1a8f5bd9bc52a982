import type { TestShop } from '#tests/support/shop.ts';
import { expect, test } from './fixtures.ts';
import { cardNames, heading, uniqueWord } from './storefront.ts';

async function stockAisle(shop: TestShop) {
  const aisle = uniqueWord();
  await shop.product({
    name: 'Areia',
    categoryPath: [aisle, 'Grossos'],
    brand: 'Rio',
    priceCents: 300,
  });
  await shop.product({
    name: 'Brita',
    categoryPath: [aisle, 'Grossos'],
    brand: 'Serra',
    priceCents: 100,
  });
  await shop.product({
    name: 'Cal',
    categoryPath: [aisle, 'Finos'],
    brand: 'Rio',
    priceCents: 200,
  });
  return aisle;
}

test('category, subcategory, brand and sort combine in the address @desktop', async ({
  page,
  shop,
}) => {
  const aisle = await stockAisle(shop);
  await page.goto('/produtos');

  await page.getByRole('combobox', { name: 'Categoria' }).selectOption(aisle);
  await page.waitForURL(`/produtos?categoria=${aisle}`);
  await expect(heading(page)).toHaveText(aisle);
  await expect(cardNames(page)).toHaveText(['Areia', 'Brita', 'Cal']);

  await page.getByLabel('Ordenar por').selectOption('Menor preço');
  await page.waitForURL(/sort=preco-asc/);
  await expect(cardNames(page)).toHaveText(['Brita', 'Cal', 'Areia']);

  await page.getByRole('combobox', { name: 'Marca' }).selectOption('Rio (2)');
  await expect(cardNames(page)).toHaveText(['Cal', 'Areia']);

  await page.getByRole('link', { name: 'Grossos 1' }).click();
  await page.waitForURL(
    `/produtos?categoria=${aisle}&subcategoria=grossos&marca=rio&sort=preco-asc`,
  );
  await expect(cardNames(page)).toHaveText(['Areia']);

  await page.getByRole('combobox', { name: 'Categoria' }).selectOption('Todas');
  await expect(page).toHaveURL('/produtos?sort=preco-asc');
});

test('Back returns to the same position in the same list', async ({ page }) => {
  await page.goto('/categoria/hidraulico?sort=preco-desc');
  await page.getByRole('link', { name: 'Próxima' }).click();
  await page.waitForURL(/page=2/);
  const product = cardNames(page).nth(20);
  const name = await product.innerText();
  const address = await product.getByRole('link').getAttribute('href');
  await product.getByRole('link').click();
  await expect(page).toHaveURL(address ?? '');

  await page.goBack();
  await expect(page).toHaveURL('/categoria/hidraulico?sort=preco-desc&page=2');
  await expect(product).toHaveText(name);
  await expect(product).toBeInViewport();
  await expect(page.getByLabel('Ordenar por')).toHaveValue('preco-desc');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('filters, sort, search and paging still work @phone', async ({ page, shop }) => {
    await page.goto(`/categoria/${(await stockAisle(shop)).toLowerCase()}`);
    await page.getByRole('link', { name: /^Grossos/ }).click();
    await page.getByLabel('Ordenar por').selectOption('Menor preço');
    await page.getByRole('button', { name: 'Aplicar' }).click();
    await expect(cardNames(page)).toHaveText(['Brita', 'Areia']);

    await page.getByRole('combobox', { name: 'Buscar produtos' }).fill('amanco');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Página 2', exact: true }).click();
    await expect(page).toHaveURL('/produtos?search=amanco&page=2');
    await expect(heading(page)).toHaveText('Busca: "amanco"');
  });
});
