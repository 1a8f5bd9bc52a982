import { browseAs, expect, expectAccessible, test } from './fixtures.ts';

test('an owner sets measures and an offer, and a shopper buys by them @phone', async ({
  page,
  shop,
}) => {
  test.slow();
  const name = `Azulejo ${crypto.randomUUID().slice(0, 8)}`;
  const tile = await shop.product({ name, unit: 'CX', priceCents: 8990, stockOnHand: 100 });
  const press = (label: string) => page.getByRole('button', { name: label, exact: true }).click();
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const main = page.getByRole('main');
  const inCart = field(`Quantidade de ${name}`);

  await test.step('the owner', async () => {
    await browseAs(page, await shop.admin());
    await page.goto(`/admin/products/${tile.id}/edit`);
    await field('Preço da oferta (R$)').fill('79,90');
    await field('Último dia da oferta').fill('2099-12-25');
    await field('Vender em múltiplos de (caixa)').fill('2');
    await field('Quantidade mínima (caixa)').fill('4');
    await field('Rendimento (m² por caixa)').fill('muito');
    await press('Salvar Alterações');
    await expect(field('Rendimento (m² por caixa)')).toHaveAccessibleDescription(/maior que zero/);
    await expectAccessible(page);
    await field('Rendimento (m² por caixa)').fill('2,16');
    await press('Salvar Alterações');
    await expect(page.getByText('Produto atualizado com sucesso!')).toBeVisible();
  });

  await test.step('the first tap adds the minimum', async () => {
    await page.goto('/ofertas', { waitUntil: 'networkidle' });
    const card = page.getByRole('article').filter({ hasText: name });
    await expect(card).toContainText('Preço normal: R$ 89,90');
    await expect(card).toContainText('Economize R$ 10,00 Válido até 25/12/2099');
    await card.getByRole('button').click();
    await expect(page.getByText('Quantidade mínima: 4 caixas.')).toBeVisible();
  });

  await test.step('the product page', async () => {
    await page.goto(`/produto/${tile.id}`, { waitUntil: 'networkidle' });
    const quantity = field('Quantidade (caixa)');
    await expect(quantity).toHaveValue('4');
    for (const [typed, message] of [
      ['2', 'A quantidade mínima deste produto é 4 caixas.'],
      ['5', 'Este produto é vendido em múltiplos de 2 caixas.'],
    ]) {
      await quantity.fill(typed);
      await press('Adicionar ao Carrinho');
      await expect(quantity).toHaveAccessibleDescription(message);
    }

    await page.getByText('Calcule quanto comprar').click();
    await field('Comprimento (m)').fill('3,5');
    await field('Largura (m)').fill('4');
    await expect(main).toContainText('Para 15,4 m², já com a perda, leve 8 caixas (17,28 m²).');
    await field('Ou a área (m²)').fill('20');
    await expect(field('Largura (m)')).toBeEmpty();
    await press('Usar 12 caixas');
    await expect(quantity).toHaveValue('12');
    await expect(main).toContainText('12 caixas: R$ 958,80');
    await expectAccessible(page);
    await press('Adicionar ao Carrinho');
  });

  await test.step('the cart, once the offer has ended', async () => {
    await shop.product({ reference: tile.reference, offerEndsAt: '2020-01-01T03:00:00.000Z' });
    await page.goto('/carrinho');
    await expect(main).toContainText('O preço mudou de R$ 79,90 para R$ 89,90.');
    await inCart.fill('2');
    await inCart.press('Enter');
    await expect(inCart).toHaveAccessibleDescription(
      'A quantidade mínima deste produto é 4 caixas.',
    );
    await expect(inCart).toHaveValue('16');
  });
});
