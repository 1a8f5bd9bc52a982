import { test } from './fixtures.ts';
import { expectWithinScriptBudget } from './script-weight.ts';

test('home, category and product pages load at most 10 kB of gzipped JavaScript', async ({
  page,
  shop,
}) => {
  const product = await shop.product({ categoryPath: ['Hidráulico'], coverageSqm: 2 });
  for (const path of ['/', '/categoria/hidraulico', `/produto/${product.id}`]) {
    await expectWithinScriptBudget(page, path);
  }
});
