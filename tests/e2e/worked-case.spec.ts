import { readFile } from 'node:fs/promises';
import { mailFor } from '#tests/support/mail-folder.ts';
import { browseAs, expect, testInOwnShop as test } from './fixtures.ts';

// A shop of its own, so that the report holds this sale and no other.
const EMAIL = 'ze@obra.example';
const AS_QUOTED = ['369,00', '30,88', '399,88', '19,99', '25,00', '404,89'];
const AS_EDITED = ['295,20', '30,88', '326,08', '16,30', '25,00', '334,78'];

test('a WhatsApp message becomes a sale with the same figures everywhere @desktop', async ({
  page,
  context,
  shop,
}) => {
  test.slow();
  const owner = await shop.staff('owner');
  const [sacks, cable] = [
    await shop.product({
      name: 'Cimento CP II 50 kg',
      unit: 'SC',
      priceCents: 3690,
      costCents: 3000,
      stockOnHand: 20,
    }),
    await shop.product({
      name: 'Cabo Flexível 2,5 mm',
      unit: 'm',
      priceCents: 247,
      costCents: 200,
      stockOnHand: 100,
    }),
  ];
  await owner.post('/api/admin/customers', {
    fullName: 'Zé da Obra',
    phone: '31977771234',
    email: EMAIL,
  });

  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const press = (name: string) => main.getByRole('button', { name, exact: true }).click();
  const stock = async () => [await shop.stockOf(sacks.id), await shop.stockOf(cable.id)];
  async function confirm(name: string) {
    await dialog.getByRole('button', { name, exact: true }).click();
    await expect(dialog).toBeHidden();
  }
  async function expectOnScreen(...texts: string[]) {
    for (const text of texts) await expect(main).toContainText(text);
  }
  async function expectMail(subject: RegExp, ...texts: string[]) {
    const latest = () => mailFor(shop, EMAIL).findLast((mail) => subject.test(mail)) ?? '';
    for (const text of texts) await expect.poll(latest).toContain(text);
  }
  async function openAsCustomer(link: string) {
    await context.clearCookies();
    await page.goto(link);
  }
  async function openAsOwner(path: string) {
    await browseAs(page, owner);
    await page.goto(path);
  }

  const link = await test.step('the pasted message becomes an orçamento', async () => {
    await openAsOwner('/admin/sales/new');
    await expect(page.getByRole('combobox', { name: 'Produto, código de barras' })).toBeFocused();
    await page.keyboard.insertText('Bom dia!\n10 sacos de cimento\n12,5 m de cabo 2,5');
    await expect(page.getByRole('status', { name: 'Total' })).toHaveText('R$ 399,88');
    await page.getByLabel('Telefone').fill('3197777');
    await page.getByRole('option', { name: /Zé da Obra/ }).click();
    await page.getByRole('radio', { name: 'Orçamento' }).check();
    await page.getByLabel('CEP').fill('30130010');
    await expect(page.getByLabel('Cidade')).not.toBeEmpty();
    await page.getByLabel('Número').fill('40');
    await page.getByLabel('Frete').fill('25');
    await page.getByLabel('Desconto').fill('5');
    await page.getByRole('radio', { name: 'Ao receber' }).check();
    await expect(page.getByRole('status', { name: 'Total' })).toHaveText('R$ 404,89');
    await press('Criar orçamento');

    const chat = await page
      .getByRole('link', { name: 'Enviar pelo WhatsApp' })
      .getAttribute('href');
    const message = new URL(chat ?? '').searchParams.get('text') ?? '';
    expect(message).toContain('404,89');
    await expectOnScreen(...AS_QUOTED);
    expect(await stock()).toEqual([20, 100]);
    return message.split('\n').at(-1) ?? '';
  });
  const order = `/admin/orders/${new URL(link).pathname.split('/').at(-1)}`;

  await test.step('the customer accepts it with no login', async () => {
    await openAsCustomer(link);
    await expectOnScreen(...AS_QUOTED);
    await press('Aceitar orçamento');
    await expectOnScreen('Você paga R$ 404,89 na entrega', ...AS_QUOTED);
    await expectMail(/Subject: Pedido \S+ confirmado/, '369,00', '30,88', '19,99', '404,89', link);
    expect(await stock()).toEqual([10, 87.5]);
  });

  await test.step('staff change it to 8 sacks', async () => {
    await openAsOwner(order);
    await expectOnScreen(...AS_QUOTED);
    await page.getByRole('link', { name: 'Alterar pedido' }).click();
    await page.getByLabel('Quantidade de Cimento').filter({ visible: true }).fill('8');
    await expect(page.getByRole('region', { name: 'Como fica' })).toContainText('334,78');
    await press('Salvar');
    await expectOnScreen('R$ 334,78 a receber', ...AS_EDITED);
    await expectMail(/Subject: Pedido \S+ alterado/, '295,20', '30,88', '16,30', '334,78');
    expect(await stock()).toEqual([12, 87.5]);
  });

  await test.step('it is delivered unpaid', async () => {
    await page.goto(`${order}/sheet`);
    await expectOnScreen('COBRAR R$ 334,78', ...AS_EDITED);
    await page.goto('/admin/orders/load-sheet');
    await expectOnScreen('COBRAR R$ 334,78');
    await page.goto(order);
    await press('Marcar como entregue');
    await confirm('Marcar como entregue');
    await page.goto('/admin/orders?task=collect');
    await expectOnScreen('Zé da Obra', '334,78');
    await openAsCustomer(link);
    await expectOnScreen('Entregue', ...AS_EDITED);
  });

  await test.step('it is paid in two parts', async () => {
    await openAsOwner(order);
    await press('Receber R$ 334,78');
    await dialog.getByLabel('Valor recebido').fill('200');
    await dialog.getByLabel('Como o cliente pagou').selectOption('cash');
    await confirm('Registrar');
    await expectMail(/Subject: Recebemos um pagamento/, '200,00', '134,78');
    await openAsCustomer(link);
    await expectOnScreen('134,78');

    await openAsOwner(order);
    await press('Receber R$ 134,78');
    await confirm('Registrar');
    await expectOnScreen('RecebidoR$ 334,78', 'SaldoR$ 0,00');
    await page.goto(`${order}/sheet`);
    await expectOnScreen('334,78');
    await expect(main).not.toContainText('COBRAR');
  });

  await test.step('the report and its sheets agree', async () => {
    await page.goto('/admin/report');
    // The goods sold for 309,78 after the discount, and had cost 265,00.
    await expectOnScreen('326,08', '16,30', '25,00', '334,78', '200,00', '134,78', '44,78');
    const download = page.waitForEvent('download');
    await press('Planilha de vendas');
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(
      /326,08;16,30;25,00;.*334,78/,
    );
  });
});
