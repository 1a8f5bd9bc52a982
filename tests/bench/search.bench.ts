// Uncached searches through HTTP on Postgres, one at a time, at 5,000 and at 50,000 products.

import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { demoProducts } from '#host/demo/catalogue.ts';
import { startShop } from '../support/shop.ts';

const ROUNDS = 8;
const TARGET_MS = 20;
const TARGET_GROWTH = 3;

const queries = `cimento; cimento cp2; cano 3/4; joelho 90 25mm; tê 25 soldável; fio 2,5; tubo; cal
  caixa dagua 1000l; argamassa ac3; prego 17x27; ferro 3/8; areia média; registro de gaveta 3/4
  vedarosca; conduíte 25; dijuntor 20a; lâmpada led 9w; tinta branca 18 litros; chuveiro; parafuso
  lixa 220; amanco; 10250; torn; bucha 8; cimento marciano; xyzzy; luva sold 32; disco de corte`
  .split(/[;\n]/)
  .map((query) => query.trim());

const demo = demoProducts();
/** The demo catalogue over and over, so that ten times the products is ten times the matches. */
function generated(from: number, to: number) {
  return Array.from({ length: to - from }, (_, offset) => {
    const index = from + offset;
    const product = demo[index % demo.length];
    const line = String.fromCharCode(65 + Math.floor(index / demo.length));
    return { ...product, reference: String(10_001 + index), name: `${product.name} L${line}` };
  });
}

const shop = await startShop();
try {
  const small = await measure(0, 5000);
  const growth = (await measure(5000, 50_000)) / small;
  console.log(
    `p95 grows ${growth.toFixed(1)} times (targets: ${TARGET_MS} ms, ${TARGET_GROWTH} times)`,
  );
  if (small > TARGET_MS || growth > TARGET_GROWTH) process.exitCode = 1;
} finally {
  await shop.stop();
}

async function measure(from: number, to: number) {
  const savingAt = performance.now();
  await shop.db.transaction((tx) => saveProductsWithStock(tx, generated(from, to)));
  const rowsPerSecond = Math.round(((to - from) * 1000) / (performance.now() - savingAt));

  const timings = [];
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const query of queries) {
      const startedAt = performance.now();
      const response = await fetch(
        `${shop.url}/api/catalog/products?search=${encodeURIComponent(query)}`,
      );
      const body = await response.text();
      if (!response.ok) throw new Error(`"${query}" failed: ${body}`);
      if (round > 0) timings.push({ query, ms: performance.now() - startedAt });
    }
  }
  timings.sort((a, b) => a.ms - b.ms);
  const [median, p95] = [0.5, 0.95].map((share) => timings[Math.floor(timings.length * share)].ms);
  const slowest = new Set(timings.slice(-2 * ROUNDS).map(({ query }) => query));
  console.log(
    `${to} products, saved at ${rowsPerSecond} a second: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`,
  );
  console.log(`  slowest: ${[...slowest].reverse().join('; ')}`);
  return p95;
}
