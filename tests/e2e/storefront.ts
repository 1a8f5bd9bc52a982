import type { Page } from 'playwright/test';
import { expect } from './fixtures.ts';

/** What the browser logs for a page that rightly answers 404. */
export const NOT_FOUND_ERROR = /status of 404/;

/** A word that no other test's products hold. */
export function uniqueWord() {
  return `Z${crypto.randomUUID().slice(0, 8)}`;
}

export function heading(page: Page) {
  return page.getByRole('heading', { level: 1 });
}

export function cardNames(page: Page) {
  return page.getByRole('article').getByRole('heading');
}

export function cartLink(page: Page) {
  return page.getByRole('banner').getByRole('link', { name: /^Carrinho/ });
}

export function toasts(page: Page) {
  return page.getByRole('region', { name: 'Notificações' });
}

export async function tryToAdd(page: Page, quantity: string) {
  await page.getByRole('textbox', { name: /^Quantidade/ }).fill(quantity);
  await page.getByRole('button', { name: 'Adicionar ao Carrinho' }).click();
}

export async function addToCart(page: Page, product: { id: string }, quantity = '1') {
  await page.goto(`/produto/${product.id}`);
  await tryToAdd(page, quantity);
  await expect(toasts(page)).toContainText('Produto adicionado!');
}

/** Holds back the page's script files, as a bad connection would, until the result is called. */
export async function delayScripts(page: Page) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route('**/*.js', async (route) => {
    await promise;
    await route.continue();
  });
  return resolve;
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
