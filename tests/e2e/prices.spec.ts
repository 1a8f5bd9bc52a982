import type { Page } from 'playwright/test';
import { goToPayment } from './checkout-steps.ts';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { addToCart, expectNoSidewaysScroll, toasts, uniqueWord } from './storefront.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

test('a counter customer is invited to the site, and buys at their prices with a coupon @phone', async ({
  page,
  shop,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/status of 400.*admin\/products/);
  const [name, code] = [`Zé ${uniqueWord()}`, uniqueWord().toUpperCase()];
  const cement = await shop.product({ unit: 'SC', priceCents: 3690 });
  const trowel = await shop.product({ priceCents: 2000 });
  const main = page.getByRole('main');

  await test.step('the owner sets a quantity price and a coupon', async () => {
    await browseAs(page, await shop.admin());
    await page.goto(`/admin/products/${cement.id}/edit`);
    await press(page, 'Adicionar faixa');
    await field(page, 'A partir de (saco)').fill('50');
    await field(page, 'Sai a (R$)').fill('40');
    await press(page, 'Salvar Alterações');
    await expect(main).toContainText('o preço deve ser menor que R$ 36,90');
    await field(page, 'Sai a (R$)').fill('32');
    await press(page, 'Adicionar faixa');
    await press(page, 'Salvar Alterações');
    await expect(toasts(page)).toContainText('Produto atualizado com sucesso!');

    await page.goto('/admin/coupons');
    await press(page, 'Novo cupom');
    await field(page, 'Código').fill(code.toLowerCase());
    await field(page, 'Desconto (%)').fill('10');
    await press(page, 'Salvar cupom');
    await expect(page.getByRole('listitem').filter({ hasText: code })).toContainText('Valendo');
    await expectAccessible(page);
  });

  const link =
    await test.step('and registers a customer, with an address and a discount', async () => {
      await page.goto('/admin/customers');
      await press(page, 'Novo cliente');
      await field(page, 'Nome').fill(name);
      await field(page, 'Telefone').fill('31977771234');
      await press(page, 'Salvar cliente');
      await expect(toasts(page)).toContainText('Cliente cadastrado');
      await press(page, 'Dar desconto');
      await field(page, 'Desconto (%)').fill('5');
      await press(page, 'Salvar');
      await expect(main).toContainText('5% sobre o preço de venda');
      await press(page, 'Novo endereço');
      await field(page, 'Identificação').fill('Obra');
      await field(page, 'CEP').pressSequentially('30130010');
      await expect(field(page, 'Número')).toBeFocused();
      await page.keyboard.type('40');
      await press(page, 'Salvar');
      await expect(page.getByRole('heading', { name: 'Obra', exact: true })).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);

      const admin = await shop.admin();
      await admin.post('/api/admin/customers', { fullName: `Outro ${name}`, phone: '31977771234' });
      await press(page, 'Unir cadastros');
      await field(page, `Outro ${name}`).check();
      await press(page, 'Unir');
      await expect(toasts(page)).toContainText('Cadastros unidos');
      await press(page, 'Convidar para o site');
      return field(page, 'Link').inputValue();
    });

  await test.step('who signs up by the link', async () => {
    await page.context().clearCookies();
    await page.goto(link);
    await page.getByRole('link', { name: 'Criar minha conta' }).click();
    await page.getByLabel('Nome').fill('José');
    await page.getByLabel('Email').fill(`${code}@cliente.example`);
    await field(page, 'Senha').fill('segredo');
    await field(page, 'Confirmar senha').fill('segredo');
    await page.keyboard.press('Enter');
    await expect(main).toContainText('Você entrou como');
    await press(page, 'Ligar à minha conta');
    await expect(page).toHaveURL(/perfil/);
  });

  await test.step('sees why each price is lower, and no change', async () => {
    await addToCart(page, cement, '50');
    await expect(main).toContainText(/A partir de 50 sacos\s*R\$ 32,00/);
    await expect(main).toContainText('50 sacos: R$ 1.600,00');
    await addToCart(page, trowel);
    await page.goto('/carrinho');
    await expect(main).toContainText('Preço por quantidade em vez de R$ 36,90');
    await expect(main).toContainText('Desconto do cliente em vez de R$ 20,00');
    await expect(main).toContainText('R$ 1.619,00');
    await expect(main).not.toContainText('O preço mudou');
  });

  await test.step('and keeps the coupon through Back from the payment page', async () => {
    await page.goto('/checkout');
    const coupon = field(page, 'Cupom de desconto');
    await coupon.fill('errado');
    await coupon.press('Enter');
    await expect(coupon).toHaveAccessibleDescription(/não encontrado/);
    await coupon.fill(code.toLowerCase());
    await press(page, 'Aplicar');
    await expect(main).toContainText(`Desconto (cupom ${code})− R$ 161,90`);
    await expectAccessible(page);
    const paymentPage = await goToPayment(page);
    await expect(page.getByText('R$ 1.457,10').first()).toBeVisible();

    await page.goto('/checkout');
    await expect(main).toContainText(`Cupom ${code} aplicado`);
    expect(await goToPayment(page)).toBe(paymentPage);
  });
});
