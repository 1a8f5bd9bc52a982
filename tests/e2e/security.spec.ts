import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { codeFor } from '#tests/support/authenticator.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test(
  'an admin turns on two-step verification, signs in with it, and finds that in the history',
  { tag: '@phone' },
  async ({ page, shop }) => {
    const [email, password] = [`${crypto.randomUUID()}@loja.example`, 'senha-de-gerente'];
    const admin = await shop.visitor().signUp(email, password);
    const { id } = (await admin.get('/api/auth/viewer')).body.viewer;
    await shop.sql(`insert into user_roles (user_id, role) values ($1, 'owner')`, id);
    const product = await shop.product();
    const edit = { changes: { priceCents: 1250 }, seen: { priceCents: 1000 } };
    await admin.send('PATCH', `/api/admin/products/${product.id}`, edit);

    await browseAs(page, admin);
    await page.goto('/admin/settings');
    await page.getByRole('link', { name: 'Verificação em duas etapas' }).click();
    await press(page, 'Ativar verificação');
    await page.getByLabel('Sua senha').fill(password);
    await press(page, 'Continuar');
    const uri = await page.getByRole('link', { name: 'Abrir no aplicativo' }).getAttribute('href');
    await expectAccessible(page);
    await page.getByLabel('Código do aplicativo').fill(codeFor(uri ?? ''));
    await press(page, 'Ativar');

    const codes = page.getByRole('list', { name: 'Códigos de recuperação' });
    const recoveryCode = await codes.getByRole('listitem').first().innerText();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Baixar')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(recoveryCode);
    await press(page, 'Já guardei os códigos');
    await expect(page.getByText('Você tem 10 códigos de recuperação')).toBeVisible();

    await page.context().clearCookies();
    await page.goto(`/admin/audit?actor=${id}`);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Senha').fill(password);
    await press(page, 'Entrar');
    await page.getByLabel('Código do aplicativo').fill(codeFor(uri ?? '', 5));
    await press(page, 'Confirmar');
    await expect(page.getByText('Código incorreto ou já usado')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Usar um código de recuperação');
    await page.getByLabel('Código de recuperação').fill(recoveryCode);
    await press(page, 'Confirmar');

    const entries = page.getByRole('list', { name: 'Alterações' }).getByRole('listitem');
    await expect(entries).toContainText([
      `${email} usou um código de recuperação`,
      `${email} ativou a verificação em duas etapas`,
      'Preço de venda: de R$ 10,00 para R$ 12,50',
    ]);
    await expectAccessible(page);
    await page.getByLabel('Assunto').selectOption('Produtos e categorias');
    await expect(page).toHaveURL(/area=catalog/);
    await expect(entries).toHaveCount(1);
    await entries.getByRole('link').click();
    await expect(page).toHaveURL(`/admin/products/${product.id}/edit`);
  },
);

test('a shopper whose login fails right after signing up is told that the account exists @phone', async ({
  page,
  expectedErrors,
}) => {
  const email = `${crypto.randomUUID()}@cliente.example`;
  expectedErrors.push(/callback\/credentials/);
  await page.route('**/callback/credentials', (route) => route.abort(), { times: 1 });
  await page.goto('/auth/login?mode=signup');
  await page.getByLabel('Nome completo').fill('Ana Prado');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Senha', { exact: true }).fill('segredo');
  await page.getByLabel('Confirmar senha').fill('segredo');
  await press(page, 'Criar Conta');

  await expect(page.getByText('Sua conta foi criada')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await page.getByLabel('Senha').fill('segredo');
  await press(page, 'Entrar');
  await expect(page.getByText('Login realizado')).toBeVisible();
});
