import { orderFor } from '#tests/support/client.ts';
import { PIX_KEY } from '#tests/support/credit-desk.ts';
import { ADMIN } from '#tests/support/shop.ts';
import { browseAs, expect, expectAccessible, testInOwnShop as test } from './fixtures.ts';

// A Pix key and a pickup would change what every other test's shop shows.
const CLAIMS_PAYMENT = /\bPago\b|Pagamento confirmado|não entregar|InfinitePay/;

test('an order is collected at the door in part, and the rest is paid off on account @phone', async ({
  page,
  shop,
}) => {
  test.slow();
  const [admin, buyer] = await Promise.all([shop.admin(), shop.customer()]);
  const cement = await shop.product({ name: 'Cimento CP II 50 kg', priceCents: 3690 });
  const { orderId } = await buyer.order([cement, 10]);
  const { customerId } = await buyer.viewer();
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const press = (name: string) => main.getByRole('button', { name, exact: true }).click();
  async function confirm(name: string) {
    await dialog.getByRole('button', { name }).click();
    await expect(dialog).toBeHidden();
  }
  await browseAs(page, admin);

  await test.step('the owner sets the options', async () => {
    await page.goto('/admin/settings?tab=pix');
    await press('Informar Chave Pix');
    await dialog.getByLabel('Chave Pix').fill(PIX_KEY);
    await dialog.getByLabel('Sua senha').fill(ADMIN.password);
    await dialog.getByRole('button', { name: 'Salvar' }).click();
    await expect(page.getByText('Configuração atualizada')).toBeVisible();

    await page.goto('/admin/delivery');
    await page.getByLabel('Pagar na retirada até').fill('1.500');
    await press('Salvar Alterações');
    await expect(page.getByText('Configuração atualizada')).toBeVisible();
    await page.reload();
    await expect(page.getByLabel('Pagar na retirada até')).toHaveValue('1.500,00');

    await page.goto(`/admin/customers/${customerId}`);
    await press('Liberar fiado');
    await dialog.getByLabel('Limite').fill('2.000');
    await confirm('Salvar fiado');
    await expect(main).toContainText('DisponívelR$ 2.000,00');
  });

  await test.step('the order goes ahead unpaid, and its sheets say what to collect', async () => {
    await page.goto(`/admin/orders/${orderId}`);
    await press('Receber depois');
    await dialog.getByLabel('Troco para').fill('400');
    await confirm('Salvar condição');
    await expect(main.getByText('Pix de R$ 369,00')).toBeVisible();
    await expect(main).not.toContainText(CLAIMS_PAYMENT);
    await expectAccessible(page);

    const collect = 'COBRAR R$ 369,00 · Levar R$ 31,00 de troco para R$ 400,00';
    await page.getByRole('link', { name: 'Folha do pedido' }).click();
    await expect(page.getByRole('article')).toContainText(collect);
    await expect(page.getByRole('img', { name: 'QR code do Pix' })).toBeVisible();
    await expect(main).not.toContainText(CLAIMS_PAYMENT);
    await page.goto('/admin/orders/load-sheet');
    await expect(page.getByRole('article')).toContainText(collect);
    await expect(page.getByText('1 entrega · R$ 369,00 a cobrar')).toBeVisible();
  });

  await test.step('the buyer reads what is owed, and how to pay it', async () => {
    await browseAs(page, buyer);
    await page.goto(`/pedido-confirmado/${orderId}`);
    await expect(main).toContainText('Você paga R$ 369,00 na entrega');
    for (const name of ['Copiar Pix copia e cola', 'Pagar pelo site', 'Cancelar pedido']) {
      await expect(main.getByRole('button', { name })).toBeVisible();
    }
    await expect(main).not.toContainText(CLAIMS_PAYMENT);
    await expectAccessible(page);
  });

  await test.step('a part is received with the hand-over, and the rest goes on account', async () => {
    await browseAs(page, admin);
    await page.goto(`/admin/orders/${orderId}`);
    await press('Receber R$ 369,00');
    await dialog.getByLabel('Valor recebido').fill('100');
    await dialog.getByLabel('Marcar também como entregue').check();
    await confirm('Registrar');
    await expect(main.getByText('Entregue', { exact: true })).toBeVisible();
    await press('Mudar condição');
    await confirm('Salvar condição');
    await page.getByRole('link', { name: 'Folha do pedido' }).click();
    await expect(page.getByRole('article')).toContainText('FIADO: R$ 269,00 na conta do cliente');
    await expect(page.getByRole('article')).toContainText('Já recebido− R$ 100,00FaltaR$ 269,00');

    await shop.sql(`update orders set due_on = '2020-01-10' where id = $1`, orderId);
    await buyer.submit({ ...orderFor([cement, 2]), terms: 'on_account' });
    await page.goto('/admin/credit?only=overdue');
    await expect(page.getByRole('link', { name: 'Lembrar no WhatsApp' })).toHaveAttribute(
      'href',
      /^https:\/\/wa\.me\/5531988880000\?text=.*269%2C00%20em%20atraso/,
    );
    await expectAccessible(page);
  });

  await test.step('a payment on account shows on the statement, for both sides', async () => {
    await page.getByRole('link', { name: 'Ana Prado' }).click();
    await expect(page.getByText('Saldo devedor: R$ 342,80')).toBeVisible();
    await press('Receber');
    await dialog.getByLabel('Valor recebido').fill('300');
    await confirm('Registrar');
    await expect(page.getByRole('row').last()).toContainText('Pagamento · PIX-300,0042,80');
    await expectAccessible(page);

    await browseAs(page, buyer);
    await page.goto('/perfil?aba=pedidos');
    await expect(main).toContainText('Em abertoR$ 42,80');
    await main.getByText('Extrato', { exact: true }).click();
    await expect(page.getByText('Saldo devedor: R$ 42,80')).toBeVisible();
  });
});
