import { logoOf } from '#tests/support/pictures.ts';
import { browseAs, expect, expectAccessible, testInOwnShop } from './fixtures.ts';
import { expectWithinScriptBudget } from './script-weight.ts';
import { expectNoSidewaysScroll, heading, toasts } from './storefront.ts';

// A shop of its own, since a theme changes every page.
testInOwnShop(
  'the owner previews and saves a look, and the shop stays accessible @phone',
  async ({ page, shop, expectedErrors }) => {
    const { id } = await shop.product({
      categoryPath: ['Pintura'],
      brand: 'Coral',
      isFeatured: true,
    });
    await browseAs(page, await shop.admin());
    await page.goto('/admin/appearance');

    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Enviar logotipo' }).click();
    const buffer = await logoOf(300, 80, 'red');
    await (await chooser).setFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
    await expect(page.getByAltText('Logotipo enviado')).toBeVisible();
    await page.getByLabel('Título', { exact: true }).fill('Cor para a sua casa,');
    expectedErrors.push(/status of 400/);
    await page.getByLabel('Cor principal', { exact: true }).fill('#c112');
    await page.getByRole('button', { name: 'Salvar aparência' }).click();
    await expect(page.getByLabel('Cor principal', { exact: true })).toBeFocused();

    await page.getByLabel('Cor principal', { exact: true }).fill('#14532d');
    const green = 'rgb(20, 83, 45)';
    const preview = page.getByRole('region', { name: 'Prévia da página inicial' });
    await expect(preview).toContainText('Cor para a sua casa,');
    await expect(preview.locator('section')).toHaveCSS('background-color', green);
    await expectNoSidewaysScroll(page);
    await page.getByRole('button', { name: 'Salvar aparência' }).click();
    await expect(toasts(page)).toContainText('Aparência salva');
    await expectAccessible(page);

    const { orderId } = await (await shop.customer()).order([{ id, priceCents: 1000 }, 1]);
    await page.goto(`/admin/orders/${orderId}/sheet`);
    await expect(page.locator('.sheet-logo')).toBeVisible();

    await expectWithinScriptBudget(page, '/');
    await expect(heading(page)).toContainText('Cor para a sua casa,');
    await expect(page.getByRole('banner').getByAltText('Minha Loja')).toBeVisible();
    for (const name of ['Colar minha lista', 'Pintura'])
      await expect(page.getByRole('link', { name })).toBeInViewport({ ratio: 1 });

    for (const path of ['/', '/categoria/pintura', `/produto/${id}`, '/carrinho']) {
      await page.goto(path);
      await expect(page.getByRole('contentinfo')).toHaveCSS('background-color', green);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }

    expectedErrors.push(/status of 500/);
    await shop.database.setReachable(false);
    for (const path of ['/produtos?search=telha', '/payment-callback']) {
      await page.goto(path);
      await expect(page.locator('html')).toHaveCSS('--color-brand', '#14532d');
      await expect(page.locator('.sheet-logo')).toBeVisible();
    }
    await shop.database.setReachable(true);
  },
);
