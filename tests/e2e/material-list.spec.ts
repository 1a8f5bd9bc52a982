import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test(
  'a review outlives editing the list, and one line is reworded in place',
  { tag: '@phone' },
  async ({ page, shop }) => {
    for (const name of ['Matraca Fina', 'Matraca Grossa', 'Berrante 40cm', 'Reco-reco']) {
      await shop.product({ name });
    }
    await page.goto('/lista-de-materiais');
    const list = page.getByLabel('Cole ou escreva');
    const search = page.getByRole('button', { name: 'Buscar produtos da lista' });
    const rowOf = (text: string) => page.getByRole('listitem').filter({ hasText: text });
    await list.fill('2 matracas\n3 xqzwk');
    await search.click();

    await rowOf('matracas').getByText('Outras opções').click();
    await page.getByRole('radio', { name: 'Matraca Grossa' }).check();
    await page.getByLabel('Quantidade de Matraca Grossa').fill('5');
    await rowOf('xqzwk').getByRole('button', { name: 'Procurar outro' }).click();
    await page.getByLabel('Escreva de outro jeito').fill('berrante 40');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Quantidade de Berrante 40cm')).toHaveValue('3');

    await page.getByRole('button', { name: 'Editar lista' }).click();
    await expect(list).toHaveValue('2 matracas\n3 berrante 40');
    await list.fill('1 reco-reco\n2 matracas\n3 berrante 40');
    await search.click();
    await expect(page.getByLabel('Quantidade de Matraca Grossa')).toHaveValue('5');
    await expect(page.getByRole('button', { name: 'Adicionar 3 itens ao carrinho' })).toBeEnabled();
  },
);

test(
  'at the counter, a choice holds for the next message and gives way to the customer’s habit',
  { tag: '@phone' },
  async ({ page, shop }) => {
    await shop.product({ name: 'Ganzá Fino' });
    const thick = await shop.product({ name: 'Ganzá Grosso' });
    await shop.product({ name: 'Agogô 20cm' });
    const buyer = await shop.customer();
    await buyer.order([thick, 1]);
    const { customerId } = await buyer.viewer();
    await shop.sql(`update customers set full_name = 'Ubirajara Lins' where id = $1`, customerId);

    await browseAs(page, await shop.staff('counter'));
    await page.goto('/admin/sales/new');
    const field = page.getByLabel('Produto, código de barras ou mensagem');
    const doubts = page.getByRole('list', { name: 'Itens a conferir' });
    const choose = (name: string) =>
      Promise.all([
        page.waitForResponse('**/material-list/corrections'),
        doubts.getByRole('button', { name }).click(),
      ]);
    await field.fill('2 ganzá\n4 xqzwj');
    await choose('Ganzá Fino');
    await doubts.getByRole('button', { name: 'Procurar outro' }).click();
    await page.getByLabel('Escreva de outro jeito').fill('agogô');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await choose('Agogô 20cm');

    await field.fill('1 ganzá\n1 xqzwj');
    await expect(page.getByLabel('Quantidade de Agogô 20cm')).toHaveValue('5');
    await expect(page.getByLabel('Quantidade de Ganzá Fino')).toHaveValue('3');
    await page.getByRole('button', { name: 'Trocar Agogô 20cm' }).click();
    await expect(page.getByLabel('Quantidade de Agogô 20cm')).toHaveValue('4');
    await doubts.getByRole('button', { name: 'Esquecer a escolha anterior' }).click();
    await expect(page.getByText('Escolha esquecida')).toBeVisible();

    await page.getByLabel('Nome', { exact: true }).fill('Ubirajara');
    await page.getByRole('option', { name: 'Ubirajara Lins' }).click();
    await expect(doubts).toContainText(/este cliente levou o primeiro destes.1 un × Ganzá Grosso/);
  },
);
