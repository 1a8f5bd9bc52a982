import { sellSacksAndCable } from '#tests/support/sacks-and-cable.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test('an order is edited, topped up, handed over in parts and partly returned @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  const admin = await shop.admin();
  const order = await sellSacksAndCable(shop, admin, { terms: 'prepaid' });
  await order.transact('payment', 40_489);
  await browseAs(page, admin);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const sacks = page.getByLabel('Quantidade de Cimento').filter({ visible: true });
  const outcome = page.getByRole('region', { name: 'Como fica' });

  await page.goto(`/admin/orders/${order.orderId}`);
  await page.getByRole('link', { name: 'Alterar pedido' }).click();
  await sacks.fill('8');
  await expect(outcome).toContainText('Total R$ 334,78R$ 70,11 a devolver');
  await sacks.fill('21');
  await expect(outcome).toContainText('o estoque só permite acrescentar 10 sacos');
  await expect(button('Salvar')).toBeDisabled();

  // Somebody else changes the order meanwhile.
  await sacks.fill('12');
  await expect(outcome).toContainText('R$ 70,11 a receber');
  await order.edit(order.withSacks(11));
  expectedErrors.push(/409/);
  await button('Salvar').click();
  await button('Recomeçar de como está agora').click();
  await expect(sacks).toHaveValue('11');

  await sacks.fill('12');
  await button('Mudar endereço').click();
  await page.getByLabel('Número').fill('77');
  await page.getByLabel('Dia', { exact: true }).fill('2099-03-02');
  await expect(page.getByText('Dia: de sem dia marcado para 02/03/2099')).toBeVisible();
  await expectAccessible(page);
  await button('Salvar').click();
  await expect(page.getByRole('list', { name: 'Histórico' })).toContainText(
    'Cimento: de 11 sacos para 12 sacos',
  );
  await expect(page.getByText('Rua Ipê, 77')).toBeVisible();
  await expect(button('Entregar parte')).toBeHidden();

  await page.goto(order.customerUrl);
  await expect(page.getByText('faltam R$ 70,11')).toBeVisible();
  await button('Pagar Agora').click();
  await button('Pagar com Pix').click();
  await expect.poll(async () => (await order.read()).balanceCents).toBe(0);
  await page.waitForURL(/pedido/);

  await page.goto(`/admin/orders/${order.orderId}`);
  await button('Entregar parte').click();
  await sacks.fill('5');
  await expectAccessible(page);
  await button('Registrar saída').click();
  await page.getByRole('link', { name: 'Ver folha' }).click();
  await expect(page.getByRole('row')).toHaveText([/Qtd/, /5 sacos.*Cimento/]);
  await expect(page.getByText('Cimento x 7 sacos')).toBeVisible();

  await page.goto(`/admin/orders/${order.orderId}/sheet`);
  await expect(page.getByRole('row')).toHaveText([/Qtd/, /7 sacos.*Cimento/, /12,5 m.*Cabo/]);
  await expect(page.getByRole('article')).toContainText('Desconto− R$ 23,68');
  await page.goto('/admin/orders/load-sheet');
  await page.getByLabel('Dia').fill('2099-03-02');
  await expect(page.getByRole('row', { name: 'Rua Ipê, 77' })).toContainText('7 sacos Cimento');

  await order.refund(1000);
  await page.goto(`/admin/orders/${order.orderId}`);
  await button('Devolução de itens').click();
  await sacks.fill('2');
  await expect(page.getByRole('dialog').getByText('R$ 70,11')).toBeVisible();
  await page.getByLabel('Sim: não descontar de novo').check();
  await button('Registrar devolução').click();
  await expect(page.getByText('Devolva R$ 60,11 ao cliente')).toBeVisible();
  expect(await shop.stockOf(order.sacks.id)).toBe(10);

  await page.goto(order.customerUrl);
  await expect(page.getByText('A loja tem R$ 60,11 a devolver a você')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Falta entregar' })).toBeVisible();
  await expectAccessible(page);
});
