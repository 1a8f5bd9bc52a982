// The back office's lists over HTTP, in a shop with 50,000 orders from 20,000 customers.

import { dayOf } from '#lib/dates.ts';
import { startShop } from '../support/shop.ts';
import { addYearsOfOrders } from './years-of-orders.ts';

const ORDERS = 50_000;
const RUNS = 7;
const TARGET_MS = 300;
const MONTH_MS = 30 * 24 * 60 * 60 * 1000;

const lastMonth = `from=${dayOf(new Date(Date.now() - MONTH_MS))}&to=${dayOf(new Date())}`;
const requests: [name: string, path: string, targetMs?: number][] = [
  ['Orders, first page', '/orders'],
  ['Orders, last page', '/orders?page=2083'],
  ['Orders by status', '/orders?status=delivered'],
  ['Orders by total', '/orders?sort=dearest'],
  ['Orders to refund', '/orders?task=refund'],
  ['Orders by a common name', '/orders?search=joao+silva'],
  ['Orders by phone', '/orders?search=(31)+98000-3700'],
  ['Orders by one letter', '/orders?search=z'],
  ['Orders, no match', '/orders?search=inexistente'],
  ['Poll for new orders', '/orders/activity'],
  ['Customers, first page', '/customers'],
  ['Customers by name', '/customers?sort=name'],
  ['Customers by a common name', '/customers?search=joao+silva'],
  ['Dashboard', '/dashboard'],
  ['A month of orders as CSV', `/orders/export?${lastMonth}`, 2000],
];

const shop = await startShop({ DEMO_DATA: '1' });
try {
  await addYearsOfOrders(shop, ORDERS);
  const admin = await shop.admin();

  for (const [name, path, targetMs = TARGET_MS] of requests) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const startedAt = performance.now();
      const { status, text } = await admin.get(`/api/admin${path}`);
      if (status !== 200) throw new Error(`${path} answered ${status}: ${text}`);
      runs.push(performance.now() - startedAt);
    }
    const median = runs.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
    console.log(`${name}: median ${median.toFixed(0)} ms (target ${targetMs} ms)`);
    if (median > targetMs) process.exitCode = 1;
  }
} finally {
  await shop.stop();
}
