import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { serveApi } from '#app/api/serve-api.ts';
import { staffOnly } from '#features/auth/server/guards.ts';
import { roles, rolesWith } from '#lib/permissions.ts';
import { anyone, type Access } from '#server/http/access.ts';
import { orderFor, type Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { linkKeyOf, saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { routeAccess, staffRoutes } from '#tests/support/served-routes.ts';
import { ownRecords } from './own-records.ts';

const shop = await shopForThisFile();
const product = await shop.product();
const owner = await shop.staff('owner');

const callers = ['visitor', 'customer', ...roles] as const;
type Caller = (typeof callers)[number];

const backOffice = ['/api/admin', '/api/import', '/api/photos'];
const isBackOffice = (route: string) => backOffice.some((prefix) => route.includes(` ${prefix}`));

async function clientOf(caller: Caller): Promise<Client> {
  if (caller === 'visitor') return shop.visitor();
  return caller === 'customer' ? shop.customer() : shop.staff(caller);
}

const regulars: Partial<Record<Caller, Client>> = {};

/** Outside the back office a route may end its caller's session, so each gets a new caller. */
async function clientFor(route: string, caller: Caller): Promise<Client> {
  return isBackOffice(route) ? (regulars[caller] ??= await clientOf(caller)) : clientOf(caller);
}

function letIn(access: Access): readonly Caller[] {
  if (access === 'public') return callers;
  if (access === 'api-key') return [];
  if (access === 'signed-in') return ['customer', ...roles];
  return access === 'staff' ? roles : rolesWith(access);
}

async function statusOf(
  client: Client,
  route: string,
  id: string = crypto.randomUUID(),
  body = {},
  headers = {},
) {
  const [method = '', pattern = ''] = route.split(' ');
  const path = pattern.replace(/:\w+(\{.*\})?\??|\*/g, id);
  return (await client.send(method, path, method === 'GET' ? undefined : body, headers)).status;
}

test.each(Object.entries(routeAccess))('%s lets in only %s', async (route, access) => {
  for (const caller of callers) {
    const status = await statusOf(await clientFor(route, caller), route);
    // Past the guard, the route may make what it likes of an empty request.
    const outcome = [401, 403].includes(status) || status >= 500 ? status : 'let in';
    const refusal = caller === 'visitor' || access === 'api-key' ? 401 : 403;
    expect([caller, outcome]).toEqual([
      caller,
      letIn(access).includes(caller) ? 'let in' : refusal,
    ]);
  }
});

test('every signed-in route that takes an id is tried on a real record', () => {
  const takingAnId = Object.keys(routeAccess).filter(
    (route) => routeAccess[route] === 'signed-in' && route.includes(':'),
  );
  expect(Object.keys(ownRecords).sort()).toEqual(takingAnId.sort());
});

test.each(Object.entries(ownRecords))("%s hides another's record", async (route, record) => {
  const holder = await shop.customer();
  const id = await record.make(holder, product, owner);
  const allowed = record.openTo ? letIn(record.openTo) : [];

  for (const caller of letIn('signed-in')) {
    const status = await statusOf(await clientOf(caller), route, id, record.body);
    expect([caller, status]).toEqual([caller, allowed.includes(caller) ? 200 : 404]);
  }
  expect(await statusOf(holder, route, id, record.body)).toBe(200);
});

const linkOf = async (id: string) => linkKeyOf((await owner.get(`/api/admin/orders/${id}`)).body);
const behindTheLink = Object.entries(ownRecords).filter(([route]) => route.includes('/orders/'));

test.each(behindTheLink)(
  '%s opens to a guest with that order’s link, and no other',
  async (route, record) => {
    const holder = await shop.customer();
    const make = () => record.make(holder, product, owner);
    const [id, sibling] = [await make(), await make()];
    const guest = shop.visitor();

    expect(await statusOf(guest, route, id, record.body, await linkOf(sibling))).toBe(404);
    expect(await statusOf(guest, route, id, record.body, await linkOf(id))).toBe(200);
  },
);

test('a private link is no login: it opens no other route that asks for one', async () => {
  const { orderId } = await (await shop.customer()).order([product, 1]);
  const link = await linkOf(orderId);
  const others = Object.keys(routeAccess).filter(
    (route) => routeAccess[route] !== 'public' && !behindTheLink.some(([open]) => open === route),
  );
  for (const route of others) {
    expect([route, await statusOf(shop.visitor(), route, orderId, {}, link)]).toEqual([route, 401]);
  }
});

async function block(customer: Client) {
  const { customerId } = await customer.viewer();
  await owner.post(`/api/admin/customers/${customerId}/block`, { isBlocked: true });
  return customerId;
}

test.each(Object.entries(ownRecords))(
  '%s serves a blocked customer unless it places an order',
  async (route, record) => {
    const holder = await shop.customer();
    const id = await record.make(holder, product, owner);
    await block(holder);

    expect(await statusOf(holder, route, id, record.body)).toBe(
      route.endsWith('/accept') ? 403 : 200,
    );
  },
);

test('a blocked customer buys neither on the site nor through staff', async () => {
  const customer = await shop.customer();
  const sale = { ...saleOf([product, 1]), customer: { id: await block(customer) } };
  const answers = [
    await customer.submit(orderFor([product, 1])),
    await salesCounter(owner).sell(sale),
  ];

  expect(answers.map(({ body }) => body.error.code)).toEqual([
    'CUSTOMER_BLOCKED',
    'CUSTOMER_BLOCKED',
  ]);
});

test('the back office refuses visitors and customers, whatever a route declares', async () => {
  const unknown = backOffice.flatMap((prefix) => [`GET ${prefix}/nada`, `POST ${prefix}/nada/1`]);
  const [visitor, customer] = [shop.visitor(), await shop.customer()];

  for (const route of [...Object.keys(routeAccess).filter(isBackOffice), ...unknown]) {
    const statuses = [await statusOf(visitor, route), await statusOf(customer, route)];
    expect([route, ...statuses]).toEqual([route, 401, 403]);
  }
});

test('counter staff reach nothing of the back office but sales, orders, payments and customers', () => {
  const areas = Object.entries(routeAccess)
    .filter(([route, access]) => isBackOffice(route) && letIn(access).includes('counter'))
    .map(([route]) => route.split('/').slice(2, 4).join('/'));

  expect([
    'admin/credit',
    'admin/customers',
    'admin/dispatch',
    'admin/material-list',
    'admin/orders',
    'admin/payments',
    'admin/quotes',
    'admin/sales',
  ]).toEqual(expect.arrayContaining(areas));
  expect(areas).toContain('admin/orders');
  expect(staffRoutes).toEqual(
    expect.arrayContaining(Object.keys(routeAccess).filter(isBackOffice)),
  );
});

test('within those, counter staff cannot refund, export, or set roles, limits and discounts', async () => {
  const clerk = await shop.staff('counter');
  const { orderId } = await (await shop.customer()).order([product, 1]);
  const desk = orderDesk(clerk, orderId);
  expect((await desk.transact('payment', 1000)).status).toBe(200);
  expect((await desk.transact('refund', 100)).status).toBe(403);

  for (const route of [
    ...['refund', 'resolve', 'keep', 'reverse'].map(
      (deed) => `POST /api/admin/payments/:id/${deed}`,
    ),
    ...['role', 'discount', 'anonymise'].map((deed) => `POST /api/admin/customers/:id/${deed}`),
    'GET /api/admin/customers/:id/export',
    'GET /api/admin/orders/export',
    'PUT /api/admin/credit/:id',
  ]) {
    expect([route, await statusOf(clerk, route)]).toEqual([route, 403]);
  }
});

test('a route that does not begin by saying who may call it is never served', () => {
  const answer = () => new Response();
  const forgetful = new Hono().use(staffOnly).get('/costs', answer);

  expect(() => serveApi(forgetful)).toThrow('GET /costs must begin with');
  expect(() => serveApi(new Hono().get('/costs', answer, anyone))).toThrow('GET /costs');
  expect(() => serveApi(new Hono().all('/costs', answer))).toThrow('ALL /costs');
  expect(serveApi(new Hono().get('/costs', anyone, answer))).toBeTypeOf('function');
});

const mutations = Object.keys(routeAccess).filter((route) => !route.startsWith('GET'));

test('no route takes a change that another site made the browser send', async () => {
  const admin = await shop.admin();
  for (const route of mutations) {
    const [method = '', path = ''] = route.split(' ');
    for (const header of [
      ['Origin', 'https://other.example'],
      ['Sec-Fetch-Site', 'same-site'],
    ]) {
      const answer = await admin.send(method, path, {}, Object.fromEntries([header]));
      expect([route, answer.body.error.code]).toEqual([route, 'FOREIGN_ORIGIN']);
    }
  }
});
