// Mobile Lighthouse, with its default throttling, on the demo shop: the median of RUNS visits.
// With one or more `--url ADDRESS`, on those pages of a running shop instead.

import { parseArgs } from 'node:util';
import lighthouse from 'lighthouse';
import { chromium } from 'playwright';
import { productPath } from '#features/catalog/product-path.ts';
import { freePort } from '#tests/support/processes.ts';
import { startShop } from '#tests/support/shop.ts';

const RUNS = Number(process.env.RUNS ?? 3);
const LEAST_SCORES = { performance: 99, accessibility: 100, 'best-practices': 100, seo: 100 };

/** A new browser each time, so that no visit finds anything cached. */
async function audit(url: string) {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    const result = await lighthouse(url, {
      port,
      onlyCategories: Object.keys(LEAST_SCORES),
      enableErrorReporting: false,
    });
    if (!result || result.lhr.runtimeError) {
      throw new Error(`Lighthouse could not audit ${url}: ${result?.lhr.runtimeError?.message}`);
    }
    return result.lhr;
  } finally {
    await browser.close();
  }
}

type Report = Awaited<ReturnType<typeof audit>>;

function median(reports: Report[], read: (report: Report) => number | null | undefined) {
  const values = reports.map((report) => read(report) ?? NaN).sort((a, b) => a - b);
  return values[Math.floor(values.length / 2)] ?? NaN;
}

function summarise(reports: Report[]) {
  const metric = (id: string) => median(reports, ({ audits }) => audits[id]?.numericValue);
  const scores = Object.entries(LEAST_SCORES).map(([id, least]) => {
    const score = Math.round(100 * median(reports, ({ categories }) => categories[id]?.score));
    return { id, score, holds: score >= least };
  });
  const shift = metric('cumulative-layout-shift');
  return {
    ...Object.fromEntries(scores.map(({ id, score }) => [id, score])),
    'LCP ms': Math.round(metric('largest-contentful-paint')),
    'TBT ms': Math.round(metric('total-blocking-time')),
    CLS: shift,
    'on target': scores.every(({ holds }) => holds) && shift === 0,
  };
}

function shortfalls({ categories, audits }: Report) {
  return Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 1)
    .map(({ id }) => id);
}

async function report(pages: Record<string, string>) {
  const table: Record<string, ReturnType<typeof summarise>> = {};
  for (const [name, url] of Object.entries(pages)) {
    const reports = [];
    for (let run = 0; run < RUNS; run++) reports.push(await audit(url));
    table[name] = summarise(reports);
    if (table[name]['on target']) continue;
    console.error(
      `${name} falls short on: ${[...new Set(reports.flatMap(shortfalls))].join(', ')}`,
    );
    process.exitCode = 1;
  }
  console.table(table);
}

async function reportOnDemo() {
  const shop = await startShop({ DEMO_DATA: '1' });
  try {
    const [product] = (await shop.visitor().get('/api/catalog/products?search=cimento')).body.items;
    await report({
      home: `${shop.url}/`,
      category: `${shop.url}/categoria/hidraulico`,
      product: shop.url + productPath(product),
    });
  } finally {
    await shop.stop();
  }
}

const { url: urls } = parseArgs({ options: { url: { type: 'string', multiple: true } } }).values;
await (urls ? report(Object.fromEntries(urls.map((url) => [url, url]))) : reportOnDemo());
