import { contentPagePath } from '#features/content/page-paths.ts';
import { pageKeys, startingPages } from '#features/content/starting-pages.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { expect, expectAccessible, test, testInOwnShop } from './fixtures.ts';
import {
  addToCart,
  cardNames,
  cartLink,
  expectNoSidewaysScroll,
  heading,
  NOT_FOUND_ERROR,
  tryToAdd,
  uniqueWord,
} from './storefront.ts';

const screens: [path: string, title: string, status: number][] = [
  ['/', 'Tudo para a sua obra', 200],
  ['/produtos', 'Todos os Produtos', 200],
  ['/produtos?search=nada-disso', 'Busca: "nada-disso"', 200],
  ['/categorias', 'Categorias', 200],
  ['/categoria/hidraulico', 'Hidráulico', 200],
  ['/ofertas', 'Ofertas Especiais', 200],
  ['/marcas', 'Grandes Marcas', 200],
  ['/marca/amanco', 'Amanco', 200],
  ['/central-ajuda', 'Central de Ajuda', 200],
  ['/produto/nenhum', 'Produto não encontrado', 404],
  ['/categoria/nenhuma', 'Categoria não encontrada', 404],
  ['/nenhuma', '404', 404],
];

for (const [path, title, status] of screens) {
  test(`${path} fits the screen and is accessible`, async ({ page, expectedErrors }) => {
    if (status === 404) expectedErrors.push(NOT_FOUND_ERROR);
    expect((await page.goto(path))?.status()).toBe(status);
    await expect(heading(page)).toContainText(title);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test('each content page is linked from the footer and has its settings filled in @phone', async ({
  page,
}) => {
  await page.goto('/');
  for (const key of pageKeys) {
    await page
      .getByRole('contentinfo')
      .locator(`a[href="${contentPagePath(key)}"]`)
      .click();
    await expect(heading(page)).toHaveText(startingPages[key].title);
    await expect(page.getByRole('article').getByRole('paragraph').first()).toBeVisible();
    await expect(page.getByRole('article')).not.toContainText('{{');
  }
});

test('the home page features 8 products, or 6 on a phone, and 8 brands', async ({
  page,
  isMobile,
}) => {
  await page.goto('/');
  await expect(cardNames(page)).toHaveCount(isMobile ? 6 : 8);
  await expect(page.getByRole('article').first()).toContainText('PROMOÇÃO');

  const brands = page.getByRole('region', { name: 'Grandes Marcas' }).getByRole('link');
  await expect(brands).toHaveCount(8);
  await brands.getByText('Amanco').click();
  await expect(page).toHaveURL('/produtos?search=Amanco');
});

test('a product page shows its facts and four others of its category', async ({ page, shop }) => {
  const product = await shop.product({
    categoryPath: ['Materiais'],
    unit: 'SC',
    priceCents: 123456,
    stockOnHand: 40,
    ncm: '25232910',
    description: 'Para reboco.',
  });
  await page.goto(`/produto/${product.id}`);
  for (const fact of [
    `Ref: ${product.reference}`,
    'R$ 1.234,56 por saco',
    '40 sacos',
    '25232910',
    'Para reboco.',
  ]) {
    await expect(page.getByRole('main')).toContainText(fact);
  }
  await expect(cardNames(page)).toHaveCount(4);
  await expect(cardNames(page).getByText(product.name)).toHaveCount(0);
  await expectAccessible(page);
});

test('sold-out and unpriced products say so and cannot be added @phone', async ({ page, shop }) => {
  const word = uniqueWord();
  const soldOut = await shop.product({ name: `${word} A`, stockOnHand: 0 });
  const unpriced = await shop.product({ name: `${word} B`, priceCents: null });

  for (const [path, texts] of [
    [`/produtos?search=${word}`, ['Esgotado', 'Preço sob consulta']],
    [`/produto/${soldOut.id}`, ['Esgotado']],
    [`/produto/${unpriced.id}`, ['Preço sob consulta']],
  ] as const) {
    await page.goto(path);
    for (const text of texts) await expect(page.getByRole('main')).toContainText(text);
    await expect(page.getByRole('button', { name: /Adicionar/ })).toHaveCount(0);
    await expectAccessible(page);
  }
});

test('a long name full of markup stays text and fits every screen', async ({ page, shop }) => {
  const word = uniqueWord();
  const name = `${word} </script><b>"TUBO" & ${'PVC,SOLDAVEL,'.repeat(14)}`;
  const product = await shop.product({ name, description: name, priceCents: 987654321 });
  await addToCart(page, product);

  for (const path of [
    `/produto/${product.id}`,
    `/produtos?search=${word}+</script><b>`,
    '/carrinho',
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main').getByText(name).first()).toBeVisible();
    await expect(page.locator('b')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  }
});

test('long names that differ only at their end can be told apart in a list', async ({
  page,
  shop,
}) => {
  const stem = `${uniqueWord().toUpperCase()} ${'TUBO DE PVC RIGIDO PARA AGUA FRIA PREDIAL, '.repeat(3)}`;
  for (const size of ['25 MM', '32 MM']) await shop.product({ name: stem + size });
  await page.goto(`/produtos?search=${stem.split(' ')[0]}`);

  const hiddenPixels = await cardNames(page).evaluateAll((names) =>
    names.map((name) => name.scrollHeight - name.clientHeight),
  );
  expect(hiddenPixels).toEqual([0, 0]);
  await expectAccessible(page);
});

test('a photo that no longer loads gives way to a drawing @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(NOT_FOUND_ERROR);
  const product = await shop.product({
    name: `Trena ${uniqueWord()}`,
    imageUrl: `${shop.url}/sumiu.jpg`,
  });
  await page.goto(`/produto/${product.id}`);
  await expect(page.getByRole('img', { name: product.name })).toHaveAttribute(
    'src',
    /^\/ilustracoes\//,
  );

  await tryToAdd(page, '1');
  await cartLink(page).click();
  const picture = page.getByRole('list', { name: 'Itens do carrinho' }).locator('img');
  await expect(picture).toHaveAttribute('src', '/ilustracoes/trena.svg');
});

testInOwnShop(
  'a new shop says what is empty, and says so when its database fails @phone',
  async ({ page, shop, expectedErrors }) => {
    for (const [path, text] of [
      ['/produtos', 'Nenhum produto encontrado.'],
      ['/categorias', 'Nenhuma categoria disponível.'],
      ['/ofertas', 'Nenhuma oferta disponível no momento.'],
      ['/carrinho', 'Seu carrinho está vazio'],
    ]) {
      await page.goto(path);
      await expect(page.getByText(text)).toBeVisible();
      await expectAccessible(page);
    }
    await expect(page.getByRole('button', { name: /WhatsApp/ })).toHaveCount(0);

    await shop.product({ categoryPath: ['Telhas'], isActive: false });
    await page.goto('/categoria/telhas');
    await expect(page.getByText('Nenhum produto nesta categoria.')).toBeVisible();

    expectedErrors.push(/status of 50[03]/);
    await shop.sql('alter table page_contents rename to lost_contents');
    await shop.change((tx) => recordPurge(tx, [tags.content('sobre')]));
    await page.goto('/sobre');
    await expect(page.getByRole('alert')).toHaveText('Erro ao carregar o conteúdo da página.');

    await shop.database.setReachable(false);
    expect((await page.goto('/produtos?search=telha'))?.status()).toBe(500);
    await expect(heading(page)).toHaveText('Erro ao carregar o conteúdo da página.');
    await expectAccessible(page);

    await shop.database.setReachable(true);
    await page.getByRole('link', { name: 'Tentar novamente' }).click();
    await expect(heading(page)).toHaveText('Busca: "telha"');
  },
);
