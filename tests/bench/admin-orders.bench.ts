// The back office over HTTP, in a shop with 100,000 orders from 25,000 customers.

import { addDays, currentDay } from '#lib/dates.ts';
import type { Client } from '../support/client.ts';
import { linkErp } from '../support/erp.ts';
import { startShop, type TestShop } from '../support/shop.ts';
import { median, report } from './measuring.ts';
import { addYearsOfOrders, BEST_CUSTOMER_ID, DAYS_OF_ORDERS } from './years-of-orders.ts';

const ORDERS = 100_000;
const PAGE_SIZE = 24;
const RUNS = 5;
const TARGET_MS = 300;
/** For what adds up or lists thousands of orders, which is asked for now and then. */
const LONG_TARGET_MS = 2000;

type Reply = Awaited<ReturnType<Client['get']>>;
/** A quick answer counts only if it is the right one. */
type Check = (reply: Reply) => boolean;

const lists =
  (least: number): Check =>
  ({ body }) =>
    body.total >= least && body.items.length === Math.min(PAGE_SIZE, body.total);
const reportsSales =
  (least: number): Check =>
  ({ body: { sales, money, owedTodayCents } }) =>
    sales.saleCount >= least &&
    [sales.marginCents, sales.returnedCents, money.receivedCents, owedTodayCents].every(
      (cents) => cents > 0,
    );
const statesDebt =
  (least: number): Check =>
  ({ body: { lines, closingCents, credit } }) =>
    lines.length >= least && closingCents > 0 && closingCents === credit.owedCents;
const hasRows =
  (least: number): Check =>
  ({ text }) =>
    text.split('\n').length > least;

const daysAgo = (days: number) => addDays(currentDay(), -days);
const lastDays = (days: number) => `from=${daysAgo(days)}&to=${currentDay()}`;
const statement = `/credit/${BEST_CUSTOMER_ID}`;

const requests: [name: string, path: string, check: Check, targetMs?: number][] = [
  ['Orders, first page', '/orders', lists(ORDERS)],
  ['Orders, last page', `/orders?page=${Math.floor(ORDERS / PAGE_SIZE)}`, lists(ORDERS)],
  ['Orders by status', '/orders?status=delivered', lists(90_000)],
  ['Orders by total', '/orders?sort=dearest', lists(ORDERS)],
  ['Orders to dispatch', '/orders?task=dispatch', lists(50)],
  ['Orders to refund', '/orders?task=refund', lists(10)],
  ['Orders to collect', '/orders?task=collect', lists(500)],
  ['Orders of the best customer', `/orders?customerId=${BEST_CUSTOMER_ID}`, lists(4000)],
  ['Orders by a common name', '/orders?search=joao+silva', lists(1000)],
  ['Orders by phone', '/orders?search=(31)+98000-3774', lists(10)],
  ['Orders by one letter', '/orders?search=z', lists(10_000)],
  ['Orders, no match', '/orders?search=inexistente', ({ body }) => body.total === 0],
  ['Poll for new orders', '/orders/activity', ({ body }) => body.tasks.collect >= 500],
  ['Customers, first page', '/customers', lists(25_000)],
  ['Customers by name', '/customers?sort=name', lists(25_000)],
  ['Customers by a common name', '/customers?search=joao+silva', lists(300)],
  ['The best customer', `/customers/${BEST_CUSTOMER_ID}`, ({ body }) => body.orderCount >= 4000],
  ['Fiado, everyone', '/credit', lists(400)],
  ['Fiado, overdue', '/credit?only=overdue', lists(50)],
  ['Statement, 60 days', statement, statesDebt(200)],
  [
    'Statement, three years',
    `${statement}?from=${daysAgo(DAYS_OF_ORDERS)}`,
    statesDebt(4000),
    LONG_TARGET_MS,
  ],
  [
    'Dashboard',
    '/dashboard',
    ({ body }) => body.orders.total >= ORDERS && body.bestSellers.length > 0,
  ],
  ['Report, a month', `/reports?${lastDays(30)}`, reportsSales(2400)],
  ['Report, a year', `/reports?${lastDays(365)}`, reportsSales(30_000), LONG_TARGET_MS],
  ["A month's report as CSV", `/reports/orders?${lastDays(30)}`, hasRows(2700), LONG_TARGET_MS],
  ['A month of orders as CSV', `/orders/export?${lastDays(30)}`, hasRows(8000), LONG_TARGET_MS],
];

async function time(name: string, ask: () => Promise<Reply>, check: Check, targetMs = TARGET_MS) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const startedAt = performance.now();
    const reply = await ask();
    runs.push(performance.now() - startedAt);
    if (reply.status !== 200 || !check(reply))
      throw new Error(`${name}: a wrong answer, ${reply.status} ${reply.text.slice(0, 500)}`);
  }
  const ms = median(runs);
  report(`${name}: median ${ms.toFixed(0)} ms (target ${targetMs} ms)`, ms <= targetMs);
}

/** The ERP has fetched all but the last few, so each call looks for changes among every order. */
async function timeCaughtUpErp(shop: TestShop, owner: Client) {
  const unread = 3;
  const erp = await linkErp(owner);
  await erp.orders();
  const [{ position }] = await shop.sql(
    'select position from order_feed order by position desc offset $1 limit 1',
    unread,
  );
  await time(
    "The ERP's poll, caught up",
    () => erp.orders(position),
    ({ body }) => body.orders.length === unread && !body.hasMore,
  );
}

const shop = await startShop({ DEMO_DATA: '1' });
try {
  await addYearsOfOrders(shop, ORDERS);
  const owner = await shop.admin();
  for (const [name, path, check, targetMs] of requests)
    await time(name, () => owner.get(`/api/admin${path}`), check, targetMs);
  await timeCaughtUpErp(shop, owner);
} finally {
  await shop.stop();
}
