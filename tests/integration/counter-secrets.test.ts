import { expect, test } from 'vitest';
import { dayOf } from '#lib/dates.ts';
import { rolesWith } from '#lib/permissions.ts';
import { planLoad } from '#tests/support/dispatch-desk.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { routeAccess, staffRoutes } from '#tests/support/served-routes.ts';

const shop = await shopForThisFile();
const [owner, clerk] = [await shop.staff('owner'), await shop.staff('counter')];
const counter = salesCounter(clerk);
const today = dayOf(new Date());

const product = await shop.product({
  name: 'Betoneira',
  costCents: 731_917,
  priceCents: 1_000_003,
  stockOnHand: 90,
  categoryPath: ['Máquinas'],
});
const paid = { terms: 'prepaid', paymentMethod: 'cash', finish: 'handed_over' };
const first = await counter.sell({ ...saleOf([product, 2]), ...paid });
const { customerId } = await orderDesk(clerk, first.body.orderId).read();
const again = (quantity: number, how: object) =>
  counter.sell({ ...saleOf([product, quantity]), customer: { id: customerId }, ...how });

await owner.send('PUT', `/api/admin/credit/${customerId}`, { limitCents: 9_000_000, dueDay: 10 });
const sales = [first, await again(5, paid), await again(1, { terms: 'on_account' })];
const quote = await again(3, { finish: 'quote' });

/** The cost and the margin of each quantity sold, what was received, and what was sold. */
const secretCents = [
  ...[1, 2, 3, 5, 7, 8].flatMap((quantity) => [731_917 * quantity, 268_086 * quantity]),
  7_000_021,
  8_000_024,
];

/** As centavos or as reais, whatever the separators. */
function secretsIn(text: string): string[] {
  const digits = text.replace(/(?<=\d)[.,](?=\d{2,3}\b)/g, '');
  const figures = secretCents
    .map(String)
    .filter((cents) => new RegExp(`\\b${cents}\\b`).test(digits));
  return [...figures, ...(text.match(/"\w*(cost|margin|revenue|spent|profit)\w*":/gi) ?? [])];
}

/** A load that is out, with a photo of its one stop. Its order is of other goods. */
const { orderId: carriedId } = await (await shop.customer()).order([await shop.product(), 1]);
await orderDesk(owner, carriedId).payLater('on_delivery');
const load = await planLoad(clerk, carriedId);
await load.dispatch();
const tap = await load.tapAt(0, { outcome: 'delivered', receivedBy: 'Célia' });
const driver = await load.driver();
await driver.send(tap);
await driver.sendPhoto(tap.id, Buffer.from('ffd8ffe000ff0a0d80', 'hex'));

const ids = [
  load.id,
  tap.id,
  product.id,
  customerId,
  quote.body.orderId,
  ...sales.map(({ body }) => body.orderId),
];
const queries = [`day=${today}&from=${today}&to=${today}&ids=${product.id}`, 'search=betoneira'];

async function answersOf(route: string, caller = clerk) {
  const pattern = route.replace('GET ', '');
  const paths = new Set(ids.map((id) => pattern.replace(/:\w+(\{.*\})?\??|\*/g, id)));
  const answers = [];
  for (const path of paths)
    for (const query of queries) answers.push(await caller.get(`${path}?${query}`));
  return answers;
}

const openToCounter = Object.entries(routeAccess)
  .filter(([route]) => route.startsWith('GET'))
  .filter(
    ([, access]) =>
      access === 'public' ||
      access === 'signed-in' ||
      access === 'staff' ||
      rolesWith(access).includes('counter'),
  )
  .map(([route]) => route);

test.each(openToCounter)('%s tells Balcão no cost, margin or revenue', async (route) => {
  const answers = await answersOf(route);
  // One's own data include what one has spent oneself, which for this clerk is nothing.
  const texts = answers.map(({ text }) =>
    route === 'GET /api/account/export' ? text.replace('"spentCents":0,', '') : text,
  );
  expect(texts.flatMap(secretsIn)).toEqual([]);
  // A route that only ever refused would have proved nothing.
  const hasAnswered = answers.some(({ status }) => status === 200);
  expect(hasAnswered || !staffRoutes.includes(route), 'whether it answered').toBe(true);
});

test('nor does the answer to anything that it does', async () => {
  const desk = orderDesk(clerk, sales[2]?.body.orderId);
  const customer = `/api/admin/customers/${customerId}`;
  const answers = [
    ...sales,
    quote,
    await counter.preview(saleOf([product, 1])),
    await desk.annotate('Ligar antes'),
    await desk.moveTo('processing'),
    await clerk.send('PATCH', customer, { note: 'Bom pagador' }),
    await clerk.post(`${customer}/block`, { isBlocked: false }),
  ];
  expect(answers.filter(({ status }) => status >= 300).map(({ text }) => text)).toEqual([]);
  expect(answers.flatMap(({ text }) => secretsIn(text))).toEqual([]);
});

test.each([
  ['GET /api/admin/products/:id', '731917'],
  ['GET /api/admin/customers/:id', '7000021'],
  ['GET /api/admin/customers', '7000021'],
  ['GET /api/admin/reports/orders', '1463834'],
])('the same search finds them in what %s tells the owner', async (route, secret) => {
  const answers = await answersOf(route, owner);
  expect(answers.flatMap(({ text }) => secretsIn(text))).toContain(secret);
});
