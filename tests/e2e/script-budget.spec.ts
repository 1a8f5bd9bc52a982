import { putInCart } from './checkout-steps.ts';
import { browseAs, expect, test } from './fixtures.ts';
import {
  downloadedScripts,
  fetchesAhead,
  MOST_FILES,
  openWithoutReact,
  wasPrefetched,
} from './request-waves.ts';
import { expectWithinScriptBudget } from './script-weight.ts';
import { addToCart, cartLink, tryToAdd } from './storefront.ts';

test('home, category and product pages load at most 10 kB of gzipped JavaScript', async ({
  page,
  shop,
}) => {
  const product = await shop.product({ categoryPath: ['Hidráulico'], coverageSqm: 2 });
  for (const path of ['/', '/categoria/hidraulico', `/produto/${product.id}`]) {
    await expectWithinScriptBudget(page, path);
  }
});

test('the cart, the login and the checkout each take one wave of scripts, and no call holds them up @phone', async ({
  page,
  shop,
}) => {
  async function expectOneWave(visit: Awaited<ReturnType<typeof openWithoutReact>>) {
    const { files, laterWaves } = await visit.stop();
    expect(laterWaves).toEqual([]);
    expect(files).toBeLessThanOrEqual(MOST_FILES);
  }
  await putInCart(page, shop.url, [await shop.product(), 2]);

  const cart = await openWithoutReact(page, '/carrinho');
  await expect.poll(() => cart.calls).toEqual(['/api/cart/price']);
  cart.letReactStart();
  await expect(page.locator('main dl')).toHaveAttribute('aria-busy', 'false');
  expect(cart.calls).toEqual(['/api/cart/price']);
  await expectOneWave(cart);

  // From here on no call is ever answered.
  await page.addInitScript(() => Object.assign(window, { fetch: () => new Promise(() => {}) }));
  const login = await openWithoutReact(page, '/auth/login?from=%2Fcheckout');
  login.letReactStart();
  await expect(page.getByLabel('Senha')).toBeVisible();
  await expectOneWave(login);

  const buyer = await shop.customer();
  await browseAs(page, buyer);
  const checkout = await openWithoutReact(page, '/checkout');
  checkout.letReactStart();
  await expect(page.getByLabel('Email')).toHaveValue(buyer.credentials.email);
  await expectOneWave(checkout);
});

test('a first product in the cart fetches the cart ahead; for a stored one, the scripts wait for a scroll @phone', async ({
  page,
  shop,
}) => {
  const product = await shop.product();
  await page.goto(`/produto/${product.id}`);
  await expect(page.locator('script[type=speculationrules]')).toHaveCount(0);
  await fetchesAhead(page, () => tryToAdd(page, '1'));
  await cartLink(page).click();
  await expect(page.locator('main dl')).toHaveAttribute('aria-busy', 'false');
  expect(await downloadedScripts(page)).toEqual([]);
  expect(await wasPrefetched(page)).toBe(true);

  await expectWithinScriptBudget(page, '/');
  await fetchesAhead(page, () => page.evaluate(() => scrollBy(0, 200)));
  await cartLink(page).click();
  await expect(page.locator('main dl')).toBeVisible();
  expect(await wasPrefetched(page)).toBe(true);
});

test('the login fetches the checkout ahead, which asks who signed in until it is told @phone', async ({
  page,
  shop,
}) => {
  const { credentials } = await shop.customer();
  await putInCart(page, shop.url, [await shop.product(), 2]);
  await page.addInitScript(() => {
    const fetch = window.fetch.bind(window);
    const isCutOff = (url: unknown) => url === '/api/cart/shopper' && !('isOnline' in window);
    window.fetch = (url, init) =>
      isCutOff(url) ? Promise.reject(new TypeError('Failed to fetch')) : fetch(url, init);
  });
  await page.goto('/auth/login?from=%2Fcheckout');
  await page.getByLabel('Email').fill(credentials.email);
  await page.getByLabel('Senha').fill(credentials.password);
  await page.getByRole('button', { name: 'Entrar' }).click();

  await expect(page.getByText('Não foi possível carregar')).toBeVisible();
  expect(await wasPrefetched(page)).toBe(true);
  await page.evaluate(() => Object.assign(window, { isOnline: true }));
  await page.getByRole('button', { name: 'Tentar novamente' }).click();
  await expect(page.getByLabel('Email')).toHaveValue(credentials.email);
});

test('the cart fetches the scripts of the checkout, unless the browser saves data @phone', async ({
  page,
  shop,
}) => {
  const fetched: string[] = [];
  page.on('requestfinished', (request) => {
    if (request.resourceType() === 'fetch' && request.url().endsWith('.js'))
      fetched.push(request.url());
  });
  await page.addInitScript(() => {
    const saveData = !sessionStorage.getItem('has_wifi');
    Object.defineProperty(navigator, 'connection', { value: { saveData } });
  });
  await browseAs(page, await shop.customer());
  await addToCart(page, await shop.product());
  await page.goto('/carrinho', { waitUntil: 'networkidle' });
  await expect(page.locator('main dl')).toHaveAttribute('aria-busy', 'false');
  expect(fetched).toEqual([]);

  await fetchesAhead(page, async () => {
    await page.evaluate(() => sessionStorage.setItem('has_wifi', 'yes'));
    await page.reload();
  });
  await page.getByRole('link', { name: 'Finalizar Compra' }).click();
  await expect(page.getByLabel('Telefone')).toBeVisible();
  expect(await downloadedScripts(page)).toEqual([]);
});
