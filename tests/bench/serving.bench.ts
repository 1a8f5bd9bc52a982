// Pages and orders a second on Postgres, with the shop, the database and the load on one machine.
//
//   npm run bench -- serving                                     5,000 and 50,000 demo products
//   npm run bench -- serving --catalogue a.csv --catalogue b.csv price lists of your own

import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { demoProducts } from '#host/demo/catalogue.ts';
import { statementsOfOrders } from '../support/order-statements.ts';
import { startShop, type TestShop } from '../support/shop.ts';
import { report } from './measuring.ts';
import { BEHIND_A_PROXY, orderRates } from './order-rates.ts';
import { cachedRates, uncachedRate } from './page-rates.ts';

const TARGET_SHARE_OF_BARE = 70;
const TARGET_SLOWDOWN = 1.5;
const TARGET_MEBIBYTES = 250;
const TARGET_STATEMENTS = 15;
const RENDERS = 4000;

type Fill = (shop: TestShop) => Promise<unknown>;

function demoRepeated(size: number): Fill {
  const demo = demoProducts();
  const catalogue = Array.from({ length: size }, (_, index) => ({
    ...demo[index % demo.length],
    reference: `B${index}`,
  }));
  return (shop) => shop.change((tx) => saveProductsWithStock(tx, catalogue));
}

function priceList(file: string): Fill {
  return async (shop) => {
    const { exitCode, stderr } = await shop.cli('import', file);
    if (exitCode !== 0) throw new Error(stderr);
  };
}

async function addressesIn(shop: TestShop) {
  const products = await shop.sql(`select id from products order by id limit ${RENDERS}`);
  const categories = await shop.sql(
    'select slug from categories where parent_id is null order by product_count desc limit 4',
  );
  return {
    productPages: products.map(({ id }) => `${shop.url}/produto/${id}`),
    // An unknown sort is ignored by the page, and makes its address a new one for the cache.
    categoryPages: products.map(
      (_, index) =>
        `${shop.url}/categoria/${categories[index % categories.length].slug}?sort=${index}`,
    ),
  };
}

async function measure(shop: TestShop) {
  const [{ count }] = await shop.sql('select count(*)::int from products');
  console.log(`${count} products`);
  const { productPages, categoryPages } = await addressesIn(shop);

  const product = await uncachedRate(productPages);
  const category = await uncachedRate(categoryPages);
  report(`  Uncached: ${product} product pages a second, ${category} category pages`);

  const cached = await cachedRates(productPages[0], shop.dataDir);
  const share = Math.round((100 * cached.shop) / cached.bare);
  report(
    `  Cached: ${cached.shop} product pages a second, ${share}% of a bare server's ${cached.bare} (target ${TARGET_SHARE_OF_BARE}%)`,
    share >= TARGET_SHARE_OF_BARE,
  );

  const { placed, paid } = await orderRates(shop);
  report(`  Orders a second: ${placed} placed, or ${paid} placed, paid and confirmed`);

  const resident = execFileSync('ps', ['-o', 'rss=', '-p', String(shop.host().pid)]);
  const mebibytes = Math.round(Number(resident) / 1024);
  report(
    `  Host memory afterwards: ${mebibytes} MiB (target ${TARGET_MEBIBYTES})`,
    mebibytes < TARGET_MEBIBYTES,
  );

  const [{ whole, toTheReply }] = await statementsOfOrders(shop, [2]);
  report(
    `  Statements for an order, with begin and commit: ${toTheReply.length} up to the reply, which waits for the purge, and ${whole.length} with its e-mail (target ${TARGET_STATEMENTS})`,
    whole.length <= TARGET_STATEMENTS,
  );
  return { product, category };
}

const { values } = parseArgs({ options: { catalogue: { type: 'string', multiple: true } } });
const results = [];
for (const fill of values.catalogue?.map(priceList) ?? [5000, 50_000].map(demoRepeated)) {
  const shop = await startShop(BEHIND_A_PROXY);
  try {
    await fill(shop);
    await shop.sql('vacuum analyze');
    results.push(await measure(shop));
  } finally {
    await shop.stop();
  }
}

const [first, ...others] = results;
for (const other of others) {
  for (const page of ['product', 'category'] as const) {
    const slowdown = first[page] / other[page];
    report(
      `An uncached ${page} page takes ${slowdown.toFixed(2)} times as long as in the first catalogue (target ${TARGET_SLOWDOWN})`,
      slowdown <= TARGET_SLOWDOWN,
    );
  }
}
