import { readFileSync } from 'node:fs';
import type Axe from 'axe-core';
import { expect, type Page } from 'playwright/test';

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectAccessible(page: Page) {
  // Loading axe costs about as much as running it, so a page gets it only once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  const found = await page.evaluate(async (runOnly) => {
    // Every rule still runs on every element; only those that pass go undescribed.
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => ({ id, where: nodes.map(({ html }) => html) }));
  }, WCAG_AA);
  expect(found).toEqual([]);
}
