import { browseAs, expect, expectAccessible, testInOwnShop as test } from './fixtures.ts';

// Tidying reaches every product, so it cannot share a shop with other tests.
const SIZES = Array.from({ length: 30 }, (_, at) => 20 + at);
const LIST = [
  'Código;Descrição;Preço;Preço promocional',
  ...SIZES.map((size) => `J${size};JOELHO 90 PVC SOLDAVEL ${size}MM TIGRE;10,00;`),
  'REG;REG. GAVETA 3/4 DOCOL;40,00;35,00',
];

test('the owner imports, tidies by group, reprices a brand and undoes @phone', async ({
  page,
  shop,
}) => {
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const stored = async (reference: string) =>
    (
      await shop.sql(
        'select display_name, brand, price_cents::int, offer_price_cents::int from products where reference = $1',
        reference,
      )
    )[0];
  await browseAs(page, await shop.admin());

  await test.step('an import with its offers', async () => {
    await page.goto('/admin/import');
    const file = { name: 'lista.csv', mimeType: 'text/csv', buffer: Buffer.from(LIST.join('\n')) };
    await page.getByLabel('Escolher planilha').setInputFiles(file);
    await page.getByLabel('Importar as ofertas da planilha').check();
    await expect(page.getByText('Oferta sem último dia')).toBeVisible();
    await page.getByLabel('Último dia, onde a planilha não diz').fill('2099-01-31');
    await expect(page.getByText('Oferta sem último dia')).toBeHidden();
    await press('Iniciar Importação');
    await page.getByRole('link', { name: 'Arrumar catálogo' }).click();
  });

  await test.step('a word, one name and a brand are corrected', async () => {
    await press(/^Corrigir REG/);
    await page.getByLabel(/^Como escrever/).fill('Registrão');
    await press('Salvar correção');
    await expect(page.getByRole('list', { name: 'Sugestões' })).toContainText('Registrão');
    await expectAccessible(page);

    await page
      .getByRole('listitem')
      .filter({ hasText: 'JOELHO' })
      .getByRole('button', { name: /^Ver produtos/ })
      .click();
    await press('Corrigir JOELHO 90 PVC SOLDAVEL 20MM TIGRE');
    await page.getByLabel('Como aparece na loja').fill('Cotovelo 20 mm');
    await press('Salvar nome');
    await expect(page.getByRole('list', { name: 'Produtos do grupo' })).toContainText(
      'Cotovelo 20 mm',
    );
    await expectAccessible(page);
    await press('Fechar');

    await page.getByRole('tab', { name: /^Marcas/ }).click();
    await page.getByRole('checkbox', { name: 'Docol' }).uncheck();
    await expect(page.getByRole('tab', { name: /^Marcas 30/ })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('checkbox', { name: 'Docol' })).not.toBeChecked();
    await press('Aplicar');
    await press('Arrumar agora');
    await expect(page.getByText('Arrumar catálogo: 31 produtos alterados')).toBeVisible();
    expect(await stored('J20')).toMatchObject({ display_name: 'Cotovelo 20 mm', brand: 'Tigre' });
    expect(await stored('REG')).toMatchObject({ brand: null, offer_price_cents: 3500 });
  });

  await test.step('every product of a brand is repriced, and that is undone', async () => {
    await page.goto('/admin/products');
    await page.getByLabel('Marca', { exact: true }).selectOption('Tigre');
    await expect(page.getByText('1–24 de 30')).toBeVisible();
    await page.getByRole('checkbox', { name: /^Selecionar .*(20MM|20 mm)/ }).check();
    await press('Selecionar todos os 30');
    await press('Alterar em massa');
    await press('Ver prévia');
    await expect(page.getByText('Informe uma porcentagem maior que zero')).toBeVisible();
    await page.getByLabel('Porcentagem (%)').fill('7,5');
    await press('Ver prévia');
    await expect(page.getByRole('dialog')).toContainText(/de R\$.10,00 para R\$.10,75/);
    await expectAccessible(page);
    await press('Aplicar a 30 produtos');
    await expect(page.getByText('Aumento de 7,5% no preço: 30 produtos alterados')).toBeVisible();
    expect((await stored('J49')).price_cents).toBe(1075);

    await press('Desfazer');
    await press('Desfazer alteração');
    await expect(page.getByText('30 produtos voltaram ao que eram')).toBeVisible();
    expect((await stored('J49')).price_cents).toBe(1000);
  });
});
