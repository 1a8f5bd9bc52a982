import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { serveApi } from '#app/api/serve-api.ts';
import { staffOnly } from '#features/auth/server/guards.ts';
import { roles, rolesWith } from '#lib/permissions.ts';
import { anyone, type Access } from '#server/http/access.ts';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { routeAccess, staffRoutes } from '#tests/support/served-routes.ts';
import { ownRecords } from './own-records.ts';

const shop = await shopForThisFile();
const product = await shop.product();

const callers = ['visitor', 'customer', ...roles] as const;
type Caller = (typeof callers)[number];

/** Fresh for each request, since some routes end sessions. */
async function clientOf(caller: Caller): Promise<Client> {
  if (caller === 'visitor') return shop.visitor();
  return caller === 'customer' ? shop.customer() : shop.staff(caller);
}

function letIn(access: Access): readonly Caller[] {
  if (access === 'public') return callers;
  if (access === 'signed-in') return ['customer', ...roles];
  return access === 'staff' ? roles : rolesWith(access);
}

async function statusOf(
  client: Client,
  route: string,
  id: string = crypto.randomUUID(),
  body = {},
) {
  const [method = '', pattern = ''] = route.split(' ');
  const path = pattern.replace(/:\w+(\{.*\})?\??|\*/g, id);
  return (await client.send(method, path, method === 'GET' ? undefined : body)).status;
}

test.each(Object.entries(routeAccess))('%s lets in only %s', async (route, access) => {
  for (const caller of callers) {
    const status = await statusOf(await clientOf(caller), route);
    // Past the guard, the route may make what it likes of an empty request.
    const outcome = [401, 403].includes(status) || status >= 500 ? status : 'let in';
    const refusal = caller === 'visitor' ? 401 : 403;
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
  const id = await record.make(holder, product);
  const allowed = record.openTo ? letIn(record.openTo) : [];

  for (const caller of letIn('signed-in')) {
    const status = await statusOf(await clientOf(caller), route, id, record.body);
    expect([caller, status]).toEqual([caller, allowed.includes(caller) ? 200 : 404]);
  }
  expect(await statusOf(holder, route, id, record.body)).toBe(200);
});

const backOffice = ['/api/admin', '/api/import', '/api/photos'];
const isBackOffice = (route: string) => backOffice.some((prefix) => route.includes(` ${prefix}`));

test('the back office refuses visitors and customers, whatever a route declares', async () => {
  const unknown = backOffice.flatMap((prefix) => [`GET ${prefix}/nada`, `POST ${prefix}/nada/1`]);
  const [visitor, customer] = [shop.visitor(), await shop.customer()];

  for (const route of [...Object.keys(routeAccess).filter(isBackOffice), ...unknown]) {
    const statuses = [await statusOf(visitor, route), await statusOf(customer, route)];
    expect([route, ...statuses]).toEqual([route, 401, 403]);
  }
});

test('counter staff reach nothing of the back office but orders, payments and customers', () => {
  const areas = Object.entries(routeAccess)
    .filter(([route, access]) => isBackOffice(route) && letIn(access).includes('counter'))
    .map(([route]) => route.split('/').slice(2, 4).join('/'));

  expect(['admin/credit', 'admin/customers', 'admin/orders', 'admin/payments']).toEqual(
    expect.arrayContaining(areas),
  );
  expect(areas).toContain('admin/orders');
  expect(staffRoutes).toEqual(
    expect.arrayContaining(Object.keys(routeAccess).filter(isBackOffice)),
  );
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
