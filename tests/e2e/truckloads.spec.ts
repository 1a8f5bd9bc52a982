import { ADDRESS } from '#tests/support/client.ts';
import { NEARBY } from '#tests/support/delivery.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { fillCheckout, goToPayment, putInCart, submitCheckout } from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, testInOwnShop as test } from './fixtures.ts';

// Zones and limits are the whole shop's, so this test has one to itself.
test('from weights and limits to a buyer whose morning is taken, and staff who overbook it @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/409/);
  const admin = await shop.admin();
  const sand = await shop.product({ name: 'Areia média', unit: 'm³', priceCents: 3000 });
  await shop.product({ name: 'BLOCO CONCRETO 14X19X39' });
  await admin.post('/api/admin/delivery/zones', NEARBY);
  await browseAs(page, admin);
  await page.goto('/admin/delivery');
  await page.getByRole('button', { name: 'Editar' }).click();
  await page.getByLabel('Quilos por viagem').fill('4.000');
  await page.getByRole('button', { name: 'Salvar zona' }).click();
  await expect(page.getByText('viagens de até 4.000 kg')).toBeVisible();
  await page.getByLabel('Entregas por período').fill('1');
  await page.getByRole('button', { name: 'Adicionar data' }).click();
  await page.getByLabel('Data 1', { exact: true }).fill('2099-01-20');
  await page.getByRole('button', { name: 'Salvar Alterações' }).click();
  await expect(page.getByText('Configuração atualizada')).toBeVisible();
  expect((await admin.get('/api/admin/delivery')).body.closedDates).toEqual(['2099-01-20']);

  await page.getByRole('link', { name: 'Informar os pesos' }).click();
  await page.getByRole('button', { name: 'Usar 1 sugestão' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Salvar pesos' }).click();
  await expect(page.getByText('1 peso salvo')).toBeVisible();

  await browseAs(page, await shop.customer());
  await putInCart(page, shop.url, [sand, 3]);
  await page.goto(`/produto/${sand.id}`);
  await page.getByRole('textbox', { name: 'Frete e prazo' }).fill('30130010');
  await expect(page.getByText('Frete: R$ 15,00 a cada 4.000 kg')).toBeVisible();
  await page.goto('/carrinho');
  await expect(page.getByText('A compra pesa 4.500 kg: são 2 viagens')).toBeVisible();
  await expect(page.getByText('R$ 30,00 (2 viagens)')).toBeVisible();
  await page.goto('/checkout');
  await page.getByLabel('CEP').clear();
  await fillCheckout(page);
  const [day] = await page.getByLabel('Dia', { exact: true }).selectOption({ index: 1 });
  await page.getByLabel('Período').selectOption('Manhã');

  const rival = { ...saleOf([sand, 1]), address: ADDRESS, day, period: 'morning' };
  expect((await salesCounter(admin).sell(rival)).status).toBe(200);
  await submitCheckout(page);
  await expect(page.getByText(/Não há mais vaga .* de manhã/).first()).toBeVisible();
  await expect(page.getByLabel('Período')).toHaveAccessibleDescription(/lotado/);
  await expect(page.getByLabel('Número')).toHaveValue('40');
  await page.getByLabel('Período').selectOption('Tarde');
  await goToPayment(page);

  const [bought] = await shop.sql(`select id from orders where channel = 'site'`);
  await browseAs(page, admin);
  await page.goto(`/admin/orders/${bought?.id}/edit`);
  await page.getByLabel('Período').selectOption('Manhã');
  const [overbook, save] = [
    page.getByLabel('Encaixar mesmo assim'),
    page.getByRole('button', { name: 'Salvar' }),
  ];
  await expect(overbook).toBeVisible();
  await expect(save).toBeDisabled();
  await overbook.check();
  await save.click();
  await expect(page.getByText('Alterações salvas')).toBeVisible();
});
