import { startEmbeddedShop } from '#tests/support/shop.ts';
import { fillCheckout, storedCart, submitCheckout } from './checkout-steps.ts';
import { expect, expectAccessible, test as base } from './fixtures.ts';

/** The shop as a first start leaves it: embedded database, demo catalogue, a printed password. */
const test = base.extend<{ newShop: Awaited<ReturnType<typeof startEmbeddedShop>> }>({
  newShop: async ({}, use) => {
    const shop = await startEmbeddedShop(
      { DEMO_DATA: '', ADMIN_EMAIL: '', ADMIN_PASSWORD: '' },
      { isFirstStart: true },
    );
    await use(shop);
    await shop.stop();
  },
  baseURL: ({ newShop }, use) => use(newShop.url),
});

test('a new user signs up, buys and pays, and the owner finds the order confirmed @phone', async ({
  page,
  newShop,
}) => {
  await page.goto('/');
  await page.getByPlaceholder('Buscar produtos...').fill('cimento');
  await page.keyboard.press('Enter');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Cimento/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Adicionar ao Carrinho' }).first().click();
  await expect(page.getByText('Produto adicionado!')).toBeVisible();

  await page.goto('/carrinho');
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await expect(page.getByText('Faça login para finalizar sua compra')).toBeVisible();
  await page.getByRole('tab', { name: 'Cadastro' }).click();
  await page.getByLabel('Nome completo').fill('João Pedreiro');
  await page.getByLabel('Email').fill('joao@cliente.example');
  await page.getByLabel('Senha', { exact: true }).fill('tijolo');
  await page.getByLabel('Confirmar senha').fill('tijolo');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Criar Conta' }).click();

  await expect(page.getByText('Sua conta foi criada com sucesso!')).toBeVisible();
  await fillCheckout(page);
  await expect(page.getByLabel('Rua')).toHaveValue('Praça Sete de Setembro');
  await expectAccessible(page);
  await submitCheckout(page);
  await expect(page.getByRole('dialog')).toContainText('Redirecionando para o checkout seguro');

  await expect(page.getByText('SIMULAÇÃO: nenhum valor é cobrado.')).toBeVisible();
  await page.getByRole('button', { name: 'Pagar com Pix' }).click();
  await expect(page.getByRole('heading', { name: 'Pagamento confirmado!' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Pedido Confirmado!' })).toBeVisible();
  await expect(page.getByText('Pagamento Aprovado')).toBeVisible();
  await expect(page.getByText('Praça Sete de Setembro, 40')).toBeVisible();
  await expectAccessible(page);
  expect(await storedCart(page)).toEqual([]);
  const orderNumber = page.url().split('/').at(-1)?.slice(0, 8).toUpperCase() ?? '';

  await page.context().clearCookies();
  const printed = newShop.host().output.stdout;
  await page.goto('/admin/orders');
  await page.getByLabel('Email').fill(/Login: +(\S+)/.exec(printed)?.[1] ?? '');
  await page.getByLabel('Senha').fill(/Password: +(\S+)/.exec(printed)?.[1] ?? '');
  await page.getByRole('button', { name: 'Entrar' }).click();
  const row = page.getByRole('row').filter({ hasText: orderNumber });
  await expect(row).toContainText('João Pedreiro');
  await expect(row).toContainText('Confirmado');
  await expect(row).toContainText('Pagamento Aprovado');
});
