import type { Hono } from 'hono';
import { expect, test } from 'vitest';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { routeAccess, type Access } from './route-access.ts';

const shop = await shopForThisFile();
const product = await shop.product();

type Role = 'visitor' | 'owner' | 'other' | 'admin';

/** `true`: the guards let it through, whatever the route then makes of an empty request. */
const expected: Record<Access, Record<Role, number | true>> = {
  public: { visitor: true, owner: true, other: true, admin: true },
  'signed-in': { visitor: 401, owner: true, other: true, admin: true },
  owner: { visitor: 401, owner: 200, other: 404, admin: 404 },
  'owner-or-admin': { visitor: 401, owner: 200, other: 404, admin: 200 },
  admin: { visitor: 401, owner: 403, other: 403, admin: true },
};

let lastAdmin = await shop.admin();

/** Logging in is slow on purpose, so it is done again only after a route has ended the session. */
async function signedInAdmin() {
  if (!(await lastAdmin.get('/api/auth/viewer')).body.viewer) lastAdmin = await shop.admin();
  return lastAdmin;
}

function servedRoutes() {
  const modules = import.meta.glob<Record<string, Partial<Hono>>>('../../src/app/api/*.ts', {
    eager: true,
  });
  const routes = Object.values(modules).flatMap((module) =>
    Object.values(module).flatMap((api) => api.routes ?? []),
  );
  const named = routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} /api${path}`);
  return [...new Set(named)].sort();
}

test('the table has a row for every route that is served, and for no other', () => {
  expect(Object.keys(routeAccess).sort()).toEqual(servedRoutes());
});

test.each(Object.entries(routeAccess))('%s lets in only whom it should', async (route, row) => {
  const { access, own, body = {} } = typeof row === 'string' ? { access: row } : row;
  const [method = '', pattern = ''] = route.split(' ');
  // Fresh for each route, since some of them end sessions.
  const owner = await shop.customer();
  const people: Record<Role, Client> = {
    visitor: shop.visitor(),
    other: await shop.customer(),
    admin: await signedInAdmin(),
    owner,
  };
  const id = own ? await own(owner, product) : crypto.randomUUID();
  const path = pattern.replace(/:\w+(\{.*\})?\??|\*/g, id);

  const outcomes: Partial<Record<Role, number | true>> = {};
  for (const role of ['visitor', 'other', 'admin', 'owner'] as const) {
    const { status } = await people[role].send(method, path, method === 'GET' ? undefined : body);
    const wasLetIn = ![401, 403].includes(status) && status < 500;
    outcomes[role] = expected[access][role] === true && wasLetIn ? true : status;
  }
  expect(outcomes).toEqual(expected[access]);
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
