import type { Page } from 'playwright/test';
import { browseAs, expect, expectAccessible, test } from './fixtures.ts';
import { cartLink, delayScripts, heading, toasts } from './storefront.ts';

const searchHydrated = (page: Page) =>
  expect(page.locator('search form')).toHaveAttribute('novalidate');

test('the search box keeps what is typed while its code arrives @phone', async ({ page }) => {
  await page.goto('/');
  const releaseScripts = await delayScripts(page);
  await page.getByPlaceholder('Buscar produtos...').click();
  await page.keyboard.type('cime');
  releaseScripts();
  await searchHydrated(page);
  await page.keyboard.type('nto\n');

  await expect(page).toHaveURL('/produtos?search=cimento');
  await expect(page.getByRole('combobox', { name: 'Buscar produtos' })).toHaveValue('cimento');
});

test('a blank search is ignored, before and after its code arrives @phone', async ({ page }) => {
  await page.goto('/sobre');
  const visited: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() && visited.push(request.url()));
  const releaseScripts = await delayScripts(page);
  await page.getByRole('combobox', { name: 'Buscar produtos' }).pressSequentially('  \n');
  releaseScripts();
  await searchHydrated(page);
  await page.keyboard.press('Enter');

  await page.getByRole('combobox', { name: 'Buscar produtos' }).fill('cal');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Busca: "cal"');
  expect(visited).toEqual([page.url()]);
});

test('the account menu follows who is signed in', async ({ page, shop }) => {
  const banner = page.getByRole('banner');
  await browseAs(page, await shop.admin());
  await page.goto('/sobre');
  await banner.locator('summary').click();
  await expect(banner.getByRole('link', { name: 'Painel Admin' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(banner.getByRole('link', { name: 'Meu Perfil' })).toBeHidden();

  await browseAs(page, await shop.customer());
  await page.reload();
  await banner.locator('summary').click();
  await expect(banner.getByRole('link', { name: 'Meu Perfil' })).toBeVisible();
  await expect(banner.getByRole('link', { name: 'Painel Admin' })).toBeHidden();
  await expect(page.getByRole('link', { name: 'Entrar' })).toHaveCount(0);

  await banner.getByRole('button', { name: 'Sair' }).click();
  await expect(toasts(page)).toContainText('Logout realizado');
  await expect(page).toHaveURL('/');
  await expect(banner.getByRole('link', { name: 'Entrar' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Criar Conta' })).toBeVisible();
});

test('the drawer lists the categories with their counts @phone', async ({ page }) => {
  await page.goto('/');
  const opener = page.getByRole('button', { name: 'Abrir menu' });
  const drawer = page.getByRole('dialog', { name: 'Menu' });
  await opener.click();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await opener.click();
  await drawer.getByText('Categorias', { exact: true }).click();
  const category = drawer.getByRole('link', { name: /^Hidráulico \d/ });
  await expect(category).toBeVisible();
  await expectAccessible(page);
  await category.click();
  await expect(page).toHaveURL(`/produtos?categoria=${encodeURIComponent('Hidráulico')}`);
});

test('help opens once when the mouse leaves for the tabs @desktop', async ({ page }) => {
  const help = page.getByRole('dialog', { name: 'Precisa de ajuda?' });
  async function reachForTheTabs() {
    await page.mouse.move(600, 300);
    await page.mouse.move(600, -5);
  }

  await page.goto('/');
  await reachForTheTabs();
  await expect(help).toBeVisible();
  await expectAccessible(page);
  await help.getByRole('button', { name: 'Continuar Navegando' }).click();

  await page.goto('/ofertas');
  await reachForTheTabs();
  await expect(help).toBeHidden();
});

test('the WhatsApp button opens help, and the chat opens in a new tab @phone', async ({
  page,
  context,
}) => {
  await context.route('https://wa.me/**', (route) => route.fulfill({ body: 'WhatsApp' }));
  await page.goto('/');
  await page.getByRole('button', { name: 'Ajuda pelo WhatsApp' }).click();
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Falar no WhatsApp' }).click();

  await expect(await opened).toHaveURL(/^https:\/\/wa\.me\/55\d{11}\?/);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the brands turn every three seconds until they are touched @phone', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await page.clock.pauseAt(Date.now() + 60_000);
  const track = page.getByRole('region', { name: 'Grandes Marcas' }).getByRole('list');
  const position = () => track.evaluate((list) => list.scrollLeft);
  // From here on the track jumps instead of gliding, so its position can be read at once.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await track.evaluate((list) => list.scrollTo({ left: list.scrollWidth }));

  await page.clock.runFor(3000);
  expect(await position()).toBe(0);
  await page.clock.runFor(3000);
  const turned = await position();
  expect(turned).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Parar a rotação das marcas' }).click();
  await page.clock.runFor(3000);
  expect(await position()).toBe(turned);
});

test('a product can be found and put in the cart by keyboard alone @desktop', async ({
  page,
  shop,
}) => {
  async function tabTo(target: ReturnType<Page['getByRole']>) {
    await page.waitForLoadState();
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press('Tab');
      if (await target.evaluate((element) => element === document.activeElement)) break;
    }
    await expect(target).toBeFocused();
  }

  const product = await shop.product();
  await page.goto('/');
  await tabTo(page.getByRole('combobox', { name: 'Buscar produtos' }));
  await page.keyboard.type(`${product.reference}\n`);
  await page.waitForURL(/search=/);
  await tabTo(page.getByRole('link', { name: 'Pular para o conteúdo' }));
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('link', { name: product.name }));
  await page.keyboard.press('Enter');
  await page.waitForURL(/produto\//);
  await tabTo(page.getByRole('textbox', { name: /^Quantidade/ }));
  await page.keyboard.type('12\n');
  await expect(cartLink(page)).toHaveAccessibleName('Carrinho 12 itens');
});
