import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright/test';
import { saveProducts } from '#features/catalog/server/save-products.ts';
import { photoOf } from '#tests/support/import-desk.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

const upload = (name: string, buffer: Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer,
});
const button = (page: Page, name: string) => page.getByRole('button', { name });

function chooseList(page: Page, name: string, lines: string[]) {
  const file = upload(name, Buffer.from(lines.join('\r\n'), 'latin1'));
  return page.getByLabel(/^(Escolher|Trocar) planilha/).setInputFiles(file);
}

async function dropList(page: Page, name: string, lines: string[]) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text: lines.join('\n') },
  );
  await page.getByRole('heading', { name: 'Arquivos' }).dispatchEvent('drop', { dataTransfer });
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

test('the owner answers a question, checks the preview, imports and undoes @desktop', async ({
  page,
  shop,
}) => {
  const known = await shop.product({ reference: 'IMP-1', name: 'Betoneira', priceCents: 150_000 });
  const priceOfKnown = async () =>
    (await shop.visitor().get(`/api/catalog/products/${known.id}`)).body.priceCents;
  const list = [
    'Código;Descrição;Preço;Obs',
    'IMP-1;Betoneira;1.890;',
    'IMP-2;Guincho elétrico;2.699;Içar',
    'IMP-3;Prego;consulte;',
  ];
  await browseAs(page, await shop.admin());
  await page.goto('/admin/import');
  await expect(button(page, 'Iniciar Importação')).toBeDisabled();

  await chooseList(page, 'tabela.csv', list);
  await expect(page.getByRole('heading', { name: 'Quanto vale "1.890"?' })).toBeVisible();
  await button(page, 'R$ 1.890,00').click();
  await button(page, 'Corrigir colunas').click();
  await page.getByLabel('Descrição', { exact: true }).selectOption('4. Obs');
  await page
    .getByLabel('Escolher fotos')
    .setInputFiles([
      upload('imp-2.PNG', await photoOf('red', 'png')),
      upload('sem-dono.jpg', await photoOf('blue')),
    ]);

  const counts = page.getByRole('list', { name: 'Produtos', exact: true }).getByRole('listitem');
  await expect(counts).toHaveText(['1 Novos', '1 Alterados', '0 Sem mudança', '1 Rejeitados']);
  await expect(page.getByRole('list', { name: 'Fotos sem produto' })).toContainText('sem-dono.jpg');
  await expect(button(page, 'Iniciar Importação')).toBeEnabled();
  expect(await download(page, 'Baixar linhas rejeitadas')).toContain('IMP-3;Prego;consulte');
  await expectAccessible(page);

  await shop.product({ reference: 'IMP-1', priceCents: 160_000 });
  await button(page, 'Iniciar Importação').click();
  await expect(page.getByText('O catálogo mudou depois da prévia')).toBeVisible();
  await expect(page.getByText('de R$ 1.600,00 para R$ 1.890,00')).toBeVisible();
  await button(page, 'Iniciar Importação').click();
  await expect(
    page.getByText('✅ Importação concluída! 1 imagens e 2 produtos importados com sucesso.'),
  ).toBeVisible();
  expect(await priceOfKnown()).toBe(189_000);
  expect(await download(page, 'Exportar catálogo')).toContain('IMP-2;Guincho elétrico;Içar;');

  await button(page, 'Nova importação').click();
  await dropList(page, 'tabela.csv', list);
  await expect(
    page.getByText('Descrição na coluna "Obs"; Preço de venda com vírgula'),
  ).toBeVisible();
  await expect(counts.nth(2)).toHaveText('2 Sem mudança');

  await page
    .getByRole('row', { name: 'tabela.csv' })
    .getByRole('button', { name: 'Desfazer' })
    .click();
  await button(page, 'Desfazer importação').click();
  await expect(page.getByRole('dialog')).toContainText('1 produto novo foi removido');
  expect(await priceOfKnown()).toBe(160_000);
});

test('an oversized list is refused, and a failed batch of photos stops no other @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  const references = Array.from({ length: 52 }, (_, at) => `FOTO-${at}`);
  await shop.change((tx) =>
    saveProducts(
      tx,
      references.map((reference) => ({ reference })),
    ),
  );
  await browseAs(page, await shop.admin());
  await page.goto('/admin/import');

  await chooseList(page, 'enorme.csv', [
    'ref;preco',
    ...Array.from({ length: 70_000 }, (_, at) => `${at};1,00`),
  ]);
  await expect(page.getByText('❌ Erro: O arquivo tem mais de 60.000 linhas.')).toBeVisible();
  await button(page, 'Remover planilha').click();

  expectedErrors.push(/ERR_FAILED/);
  // The first batch, and both of its retries.
  await page.route('**/api/photos/imports/*', (route) => route.abort(), { times: 3 });
  const photo = await photoOf('green', 'webp');
  await page
    .getByLabel('Escolher fotos')
    .setInputFiles(
      references.map((reference, at) =>
        upload(`${reference}.webp`, at === 51 ? Buffer.from('texto') : photo),
      ),
    );
  await button(page, 'Iniciar Importação').click();

  await expect(
    page.getByText('⚠️ Upload concluído: 1 imagens enviadas, 51 erros. Verifique os logs.'),
  ).toBeVisible();
  await expect(page.getByRole('list', { name: 'Fotos com erro' })).toContainText(
    'FOTO-51.webp: O arquivo não é uma foto',
  );
  expect(
    await shop.sql(
      `select reference from products where reference like 'FOTO-%' and image_url is not null`,
    ),
  ).toEqual([{ reference: 'FOTO-50' }]);
  await expectAccessible(page);
});

test('a row that an order rejects after the preview is shown, and downloads @phone', async ({
  page,
  shop,
}) => {
  const held = await shop.product({
    reference: 'RES-1',
    name: 'Prego',
    priceCents: 1000,
    stockOnHand: 9,
  });
  await browseAs(page, await shop.admin());
  await page.goto('/admin/import');
  await chooseList(page, 'caixas.csv', [
    'ref;nome;unidade;preco',
    'RES-1;Prego;CX;40,00',
    'RES-2;Bucha;CX;9,00',
  ]);
  await expect(button(page, 'Iniciar Importação')).toBeEnabled();

  await (await shop.customer()).order([held, 3]);
  await button(page, 'Iniciar Importação').click();
  await expect(page.getByRole('list', { name: 'Linhas rejeitadas' })).toContainText(
    'Linha 2: Pedidos em aberto reservam 3 un.',
  );
  await button(page, 'Iniciar Importação').click();
  await expect(page.getByText('0 imagens e 1 produtos importados')).toBeVisible();
  const counts = page.getByRole('list', { name: 'Produtos', exact: true }).getByRole('listitem');
  await expect(counts).toHaveText(['1 Novos', '0 Alterados', '0 Sem mudança', '1 Rejeitados']);
  expect(await download(page, 'Baixar linhas rejeitadas')).toMatch(
    /linha 2;Pedidos em aberto .* trocar a unidade\.;RES-1;Prego;CX;40,00/,
  );
});

test('a reference that looks like an existing one is pointed out, in the preview and in the form @phone', async ({
  page,
  shop,
}) => {
  const hinge = await shop.product({
    reference: '00987',
    name: 'Dobradiça de aço',
    priceCents: 700,
  });
  await browseAs(page, await shop.admin());
  await page.goto('/admin/import');
  await chooseList(page, 'tabela.csv', [
    'Código;Nome;Preço;Preço atacado;Qtd atacado',
    '987;Dobradiça de aço;8,00;7,50;12',
  ]);
  await expect(
    page.getByRole('heading', { name: '1 produto parece já existir na loja' }),
  ).toBeVisible();
  await page.getByLabel('Atualizar os produtos que já existem').check();
  await expect(page.getByText('Ao importar: 1 produto alterado.')).toBeVisible();
  await button(page, 'Iniciar Importação').click();
  await expect(page.getByText('Importação concluída!')).toBeVisible();
  expect((await shop.visitor().get(`/api/catalog/products/${hinge.id}`)).body.priceCents).toBe(800);

  await page.goto('/admin/products/new');
  await page.getByLabel('Referência').fill('0987');
  await expect(page.getByRole('link', { name: 'Dobradiça de aço' })).toBeVisible();
});
