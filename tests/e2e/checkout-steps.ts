import type { Page } from 'playwright/test';
import type { ProductRecord } from '#features/catalog/product-record.ts';
import { toStoredCart } from '#features/cart/stored-cart.ts';
import type { TestShop } from '#tests/support/shop.ts';
import { browseAs, expect } from './fixtures.ts';

export async function fillCheckout(page: Page) {
  await page.getByLabel('Telefone').fill('(31) 98888-0000');
  await page.getByLabel('CEP').pressSequentially('30130010');
  await expect(page.getByLabel('Número')).toBeFocused();
  await page.keyboard.type('40');
}

export async function submitCheckout(page: Page) {
  await page.getByRole('button', { name: 'Finalizar Pedido' }).click();
}

/** Skips the countdown, and returns the address of the payment page. */
export async function goToPayment(page: Page) {
  await submitCheckout(page);
  await page.getByRole('link', { name: 'Ir agora' }).click();
  await expect(page.getByRole('heading', { name: 'Pagamento simulado' })).toBeVisible();
  return page.url();
}

export function storedCart(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem('cart') ?? '[]'));
}

/** Leaves this in the browser's cart, as if it had been picked on an earlier visit. */
export async function putInCart(page: Page, shopUrl: string, ...lines: [ProductRecord, number][]) {
  const cart = toStoredCart(
    lines.map(([{ id, name, unit, priceCents, quantityStep }, quantity]) => ({
      id,
      name,
      unit,
      quantity,
      unitPriceCents: priceCents ?? 0,
      step: quantityStep,
      image: '',
    })),
  );
  await page.goto(`${shopUrl}/sobre`);
  await page.evaluate((stored) => localStorage.setItem('cart', stored), JSON.stringify(cart));
}

/** A new customer at the checkout with these lines. */
export async function openCheckout(
  page: Page,
  shop: TestShop,
  ...lines: [ProductRecord, number][]
) {
  const customer = await shop.customer();
  await browseAs(page, customer);
  await putInCart(page, shop.url, ...lines);
  await page.goto(`${shop.url}/checkout`);
  return customer;
}
