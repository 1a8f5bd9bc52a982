import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';

const BUDGET_BYTES = 10_000;

test('home, category and product pages load at most 10 kB of gzipped JavaScript', async ({
  page,
  shop,
}) => {
  const product = await shop.product({ categoryPath: ['Hidráulico'] });
  let files: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') files.push(response.body());
  });

  for (const path of ['/', '/categoria/hidraulico', `/produto/${product.id}`]) {
    files = [];
    await page.goto(path, { waitUntil: 'networkidle' });
    const inline = await page
      .locator('script:not([src], [type="application/ld+json"])')
      .allTextContents();
    const scripts = [inline.join('\n'), ...(await Promise.all(files))];
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);

    console.log(`${path}: ${bytes} bytes, inline scripts and ${files.length} files`);
    expect(files.length).toBeGreaterThan(0);
    expect(bytes, path).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});
