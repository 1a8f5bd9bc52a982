import type { Page } from 'playwright/test';
import { ADDRESS, SAVED_ADDRESS } from '#tests/support/client.ts';
import { recoveryLinksFor } from '#tests/support/mail-folder.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { putInCart, storedCart, submitCheckout } from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const expectText = (page: Page, text: string) => expect(page.getByText(text).first()).toBeVisible();

async function choosePassword(page: Page, password: string, confirmation = password) {
  await page.getByLabel('Nova senha', { exact: true }).fill(password);
  await page.getByLabel('Confirmar nova senha').fill(confirmation);
}

test(
  'a forgotten password is replaced through a link that works once, and the purchase goes on',
  { tag: '@phone' },
  async ({ page, shop, expectedErrors }) => {
    const { email } = (await shop.customer()).credentials;
    await putInCart(page, shop.url, [await shop.product(), 1]);
    await page.goto('/checkout');
    await page.getByRole('link', { name: 'Esqueci minha senha' }).click();
    await expect(page.getByRole('button', { name: 'Enviar link' })).toBeVisible();
    await page.getByLabel('Email').fill(email);
    await expectAccessible(page);
    await press(page, 'Enviar link');
    await expectText(page, 'Confira seu email');

    await expect.poll(() => recoveryLinksFor(shop, email)).toHaveLength(1);
    const link = recoveryLinksFor(shop, email).join();
    await page.goto(link);
    await choosePassword(page, 'nova-senha', 'outra-senha');
    await press(page, 'Salvar nova senha');
    await expectText(page, 'As senhas não coincidem');
    await expectAccessible(page);
    await choosePassword(page, 'nova-senha');
    await press(page, 'Salvar nova senha');
    await expectText(page, 'Senha alterada');

    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Senha').fill('nova-senha');
    await press(page, 'Entrar');
    await expectText(page, 'Login realizado');
    await expect(page).toHaveURL('/checkout');

    expectedErrors.push(/400.*recovery\/check/);
    await page.goto(link);
    await expectText(page, 'Este link expirou ou já foi usado');
  },
);

test(
  'what is saved in the profile fills the checkout, which saves a new address',
  { tag: '@phone' },
  async ({ page, shop }) => {
    const customer = await shop.customer();
    await browseAs(page, customer);
    await page.goto('/perfil');
    await page.getByLabel('Telefone').fill('31977770000');
    await page.getByLabel('CPF ou CNPJ').fill('52998224725');
    await expectAccessible(page);
    await press(page, 'Salvar Alterações');
    await expectText(page, 'Perfil atualizado');

    await page.getByRole('tab', { name: 'Endereços' }).click();
    await expect(page).toHaveURL('/perfil?aba=enderecos');
    await press(page, 'Novo Endereço');
    await page.getByLabel('Identificação').fill('Obra');
    await page.getByLabel('Nome do destinatário').fill('Mestre Zé');
    await page.getByLabel('Telefone').fill('31966660000');
    await page.getByLabel('CEP').pressSequentially('30130010');
    await expect(page.getByLabel('Número')).toBeFocused();
    await page.keyboard.type('40');
    await expectAccessible(page);
    await press(page, 'Salvar');
    await expect(page.getByRole('listitem', { name: 'Obra' })).toContainText('Padrão');

    await putInCart(page, shop.url, [await shop.product(), 1]);
    await page.goto('/checkout');
    const selected = page.getByLabel('Endereços salvos').locator('option:checked');
    await expect(selected).toHaveText('Obra (padrão)');
    await expect(page.getByLabel('Telefone')).toHaveValue('(31) 97777-0000');
    await expect(page.getByLabel('CPF ou CNPJ')).toHaveValue('529.982.247-25');
    await expect(page.getByLabel('Quem recebe')).toHaveValue('Mestre Zé, (31) 96666-0000');

    await page.getByLabel('Número').fill('77');
    await page.reload();
    await expect(selected).toHaveText('Novo endereço');
    await expect(page.getByLabel('Número')).toHaveValue('77');
    await page.getByLabel('Salvar este endereço').check();
    await submitCheckout(page);
    await expect
      .poll(async () => (await customer.get('/api/account/addresses')).body)
      .toMatchObject([{ label: 'Obra' }, { address: { number: '77' } }]);
  },
);

test(
  'addresses are edited, made the default and deleted',
  { tag: '@desktop' },
  async ({ page, shop }) => {
    const customer = await shop.customer();
    await customer.post('/api/account/addresses', SAVED_ADDRESS);
    await customer.post('/api/account/addresses', { ...SAVED_ADDRESS, label: 'Obra' });
    await browseAs(page, customer);
    await page.goto('/perfil?aba=enderecos');
    const site = page.getByRole('listitem', { name: 'Obra' });

    await site.getByRole('button', { name: 'Editar' }).click();
    await page.getByLabel('Número').fill('900');
    await press(page, 'Salvar');
    await expect(site).toContainText(`${ADDRESS.street}, 900`);
    await site.getByRole('button', { name: 'Tornar padrão' }).click();
    await expect(site).toContainText('Padrão');
    await site.getByRole('button', { name: 'Excluir' }).click();
    await page
      .getByRole('alertdialog', { name: 'Excluir endereço?' })
      .getByRole('button', { name: 'Excluir' })
      .click();
    await expectText(page, 'Endereço removido');
    await expect(page.getByRole('listitem', { name: 'Casa' })).toContainText('Padrão');
  },
);

test(
  'orders are followed, paid, cancelled and bought again',
  { tag: '@phone' },
  async ({ page, shop }) => {
    const customer = await shop.customer();
    const [lime, brick] = [
      await shop.product({ name: 'Cal virgem' }),
      await shop.product({ name: 'Tijolo maciço' }),
    ];
    const shipped = await customer.order([lime, 2], [brick, 100]);
    const desk = orderDesk(await shop.admin(), shipped.orderId);
    await desk.confirm();
    await desk.moveTo('shipped', 'Chega às 14h');
    const unpaid = await customer.order([lime, 1]);
    await shop.product({ reference: lime.reference, priceCents: 1200 });
    await shop.product({ reference: brick.reference, isActive: false });

    await browseAs(page, customer);
    await page.goto('/perfil?aba=pedidos');
    const cards = page.getByRole('listitem', { name: /^Pedido #/ });
    await expect(cards.last()).toContainText('Chega às 14h');
    await expectAccessible(page);
    const opening = page.waitForEvent('popup');
    await page.getByRole('link', { name: 'Pagar Agora' }).click();
    const payment = await opening;
    await expect(payment).toHaveURL(unpaid.checkoutUrl);
    await payment.close();

    await press(page, 'Cancelar pedido');
    await press(page, 'Sim, cancelar');
    await expect(cards.first()).toContainText('Cancelado');
    await press(page, 'Pendente');
    await expectText(page, 'Nenhum pedido encontrado');
    await press(page, 'Todos');
    await expect(cards).toHaveCount(2);
    await page.getByRole('searchbox', { name: 'Número, nome ou produto' }).fill('tijolo');
    await expect(cards).toHaveCount(1);

    await press(page, 'Comprar novamente');
    const outcome = page.getByRole('dialog', { name: '1 produto adicionado ao carrinho' });
    await expect(outcome).toContainText('Tijolo maciço Não foi adicionado');
    await expect(outcome).toContainText(/para R\$\s12,00/);
    expect(await storedCart(page)).toMatchObject([{ id: lime.id, quantity: 2, price: 12 }]);

    await page.goto(`/pedido-confirmado/${shipped.orderId}`);
    await expect(page.getByRole('list', { name: 'Andamento do pedido' })).toContainText(
      'Pedido enviado',
    );
  },
);

test(
  'the password is changed, and a session ended elsewhere leads back through the login',
  { tag: '@desktop' },
  async ({ page, shop, expectedErrors }) => {
    const customer = await shop.customer();
    const credentials = { ...customer.credentials, password: 'nova-senha' };
    await browseAs(page, customer);
    await page.goto('/perfil?aba=seguranca');
    await press(page, 'Excluir Conta');
    await expectText(page, 'Entre em contato com o suporte para excluir sua conta.');
    await page.getByLabel('Senha atual').fill(customer.credentials.password);
    await choosePassword(page, credentials.password);
    await expectAccessible(page);
    await press(page, 'Alterar Senha');
    await expectText(page, 'Senha alterada');

    const laptop = await shop.visitor().signIn(credentials);
    await laptop.post('/api/auth/end-sessions', { scope: 'others' });
    expectedErrors.push(/401.*account\/(orders|statement)/);
    await page.getByRole('tab', { name: 'Pedidos' }).click();
    await expectText(page, 'Sessão expirada');
    await page.getByLabel('Email').fill(credentials.email);
    await page.getByLabel('Senha').fill(credentials.password);
    await press(page, 'Entrar');
    await expect(page).toHaveURL('/perfil?aba=pedidos');

    await page.getByRole('tab', { name: 'Segurança' }).click();
    await press(page, 'Sair de todos os aparelhos');
    await expectText(page, 'Logout realizado');
    expect((await laptop.get('/api/auth/viewer')).body.viewer).toBeNull();
  },
);

test(
  'a customer made an admin lengthens the password, and the back office opens',
  { tag: '@desktop' },
  async ({ page, shop }) => {
    const clerk = await shop.customer();
    const { customerId } = await clerk.viewer();
    await (await shop.admin()).post(`/api/admin/customers/${customerId}/role`, { isAdmin: true });
    await browseAs(page, clerk);
    await page.goto('/admin');
    await expectText(page, 'Troque a senha para abrir o painel');
    await page.getByLabel('Senha atual').fill(clerk.credentials.password);
    await choosePassword(page, 'senha-bem-comprida');
    await press(page, 'Alterar Senha');
    await expectText(page, 'Visão geral do sistema');
  },
);
