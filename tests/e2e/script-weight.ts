import { gzipSync } from 'node:zlib';
import type { Page, Response } from 'playwright/test';
import { expect } from './fixtures.ts';

const BUDGET_BYTES = 10_000;

/** Opens the page and weighs, gzipped, the JavaScript that it loads untouched. */
export async function expectWithinScriptBudget(page: Page, path: string) {
  const files: Promise<Buffer>[] = [];
  const collect = (response: Response) => {
    // One that is only fetched ahead costs the shopper the same bytes.
    if (response.request().resourceType() === 'script' || response.url().endsWith('.js'))
      files.push(response.body());
  };
  page.on('response', collect);
  await page.goto(path, { waitUntil: 'networkidle' });
  page.off('response', collect);
  const inline = await page
    .locator('script:not([src], [type="application/ld+json"])')
    .allTextContents();
  const scripts = [inline.join('\n'), ...(await Promise.all(files))];
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);

  console.log(`${path}: ${bytes} bytes, inline scripts and ${files.length} files`);
  expect(files.length).toBeGreaterThan(0);
  expect(bytes, path).toBeLessThanOrEqual(BUDGET_BYTES);
}
