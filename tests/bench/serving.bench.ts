// Pages and orders a second on Postgres, with the shop, the database and the load on one machine.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { saveProductsWithStock } from '#features/inventory/server/save-products-with-stock.ts';
import { demoProducts } from '#host/demo/catalogue.ts';
import { freePort } from '../support/processes.ts';
import { startShop, type TestShop } from '../support/shop.ts';

const CONNECTIONS = 8;
const SECONDS = 4;
const ORDERS = 480;
const ORDERS_PER_ACCOUNT = 10;

const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });

async function get(url: string) {
  const call = request(url, { agent, headers: { 'Accept-Encoding': 'br' } }).end();
  const [answer] = (await once(call, 'response')) as [IncomingMessage];
  if (answer.statusCode !== 200) throw new Error(`${url} answered ${answer.statusCode}.`);
  return {
    body: await buffer(answer),
    isHit: String(answer.headers['cache-status']).endsWith('hit'),
  };
}

/** Runs the tasks from several lanes at once until they or the time run out. */
async function perSecond(tasks: Iterator<() => Promise<unknown>>, seconds = SECONDS) {
  const startedAt = performance.now();
  let done = 0;
  const lane = async () => {
    while (performance.now() - startedAt < seconds * 1000) {
      const task = tasks.next();
      if (task.done) return;
      await task.value();
      done++;
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, lane));
  return Math.round(done / ((performance.now() - startedAt) / 1000));
}

function* again(url: string) {
  for (let count = 0; count < 1_000_000; count++) yield () => get(url);
}

/** Each address once, after a warm-up on the first of them. */
async function uncached(urls: string[]) {
  const renders = urls.values().map((url) => async () => {
    if ((await get(url)).isHit) throw new Error(`${url} was cached.`);
  });
  await perSecond(renders, 2);
  return perSecond(renders);
}

async function bareServerRate(body: Buffer, folder: string) {
  const [file, port] = [join(folder, 'page'), await freePort()];
  writeFileSync(file, body);
  const program = `const body = fs.readFileSync(process.argv[1]);
    http.createServer((_, out) => out.end(body)).listen(${port}, '127.0.0.1', () => console.log('up'))`;
  const server = spawn(process.execPath, ['--input-type=commonjs', '-e', program, file]);
  await once(server.stdout, 'data');
  return perSecond(again(`http://127.0.0.1:${port}/`)).finally(() => server.kill());
}

async function ordersPerSecond(shop: TestShop) {
  const products = await shop.sql(`
    select id, price_cents::int as "priceCents" from products join stock_levels on product_id = id
    where on_hand > 20 and price_cents > 500 and unit = 'UN' order by id limit ${ORDERS}`);
  const buyers = await Promise.all(
    Array.from({ length: ORDERS / ORDERS_PER_ACCOUNT }, shop.customer),
  );
  const orders = products.map(
    (product, index) => () => buyers[index % buyers.length].order([product, 1]),
  );
  return perSecond(orders.values(), 60);
}

async function openShopOf(size: number) {
  const shop = await startShop();
  const demo = demoProducts();
  const catalogue = Array.from({ length: size }, (_, index) => ({
    ...demo[index % demo.length],
    reference: `B${index}`,
  }));
  await shop.change((tx) => saveProductsWithStock(tx, catalogue));
  await shop.sql('vacuum analyze');
  return shop;
}

for (const size of [5000, 50_000]) {
  const shop = await openShopOf(size);
  try {
    const ids = await shop.sql('select id from products order by id limit 5000');
    const [first = '', ...productPages] = ids.map(({ id }) => `${shop.url}/produto/${id}`);
    const categories = await shop.sql(
      'select slug from categories where parent_id is null and product_count > 300',
    );
    // An unknown sort is ignored by the page, and makes its address a new one for the cache.
    const categoryPages = ids.map(
      (_, index) =>
        `${shop.url}/categoria/${categories[index % categories.length].slug}?sort=${index}`,
    );

    const { body } = await get(first);
    const [cached, bare] = [
      await perSecond(again(first)),
      await bareServerRate(body, shop.dataDir),
    ];
    console.log(`${size} products`);
    console.log(
      `  Cached product page: ${cached} a second, ${Math.round((100 * cached) / bare)}% of a bare server's ${bare}`,
    );
    console.log(`  Uncached product page: ${await uncached(productPages)} a second`);
    console.log(`  Uncached category page: ${await uncached(categoryPages)} a second`);
    console.log(
      `  Orders, each with its payment link and e-mail: ${await ordersPerSecond(shop)} a second`,
    );
    const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(shop.host().pid)]));
    console.log(`  Host memory afterwards: ${Math.round(kibibytes / 1024)} MiB`);
  } finally {
    await shop.stop();
  }
}
agent.destroy();
