import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderFor } from '#tests/support/client.ts';
import { linkErp } from '#tests/support/erp.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { routeAccess } from '#tests/support/served-routes.ts';

const shop = await shopForThisFile();
const product = await shop.product({ stockOnHand: 1000, categoryPath: ['Pintura', 'Rolos'] });
const SEED = 20_261_225;

const awkward = [
  '',
  ' ',
  '\u0000',
  '\ud800',
  '%',
  '\\',
  "'",
  '-1',
  '1e999',
  '9'.repeat(30),
  'a'.repeat(3000),
  '0000-00-00',
  '__proto__',
  '../..',
];
const values = [
  ...awkward,
  null,
  true,
  -1,
  0.1,
  1e308,
  2 ** 53,
  [],
  {},
  [null],
  product.id,
  crypto.randomUUID(),
];
const queryNames = [
  'search',
  'page',
  'pageSize',
  'sort',
  'status',
  'categoria',
  'subcategoria',
  'marca',
  'from',
  'to',
  'ids',
  'q',
  'orderNsu',
  'day',
];

const inUrl = (text: string) => encodeURIComponent(text.toWellFormed());
const query = fc
  .array(fc.tuple(fc.constantFrom(...queryNames), fc.constantFrom(...awkward, '1', 'tubo')), {
    maxLength: 2,
  })
  .map((pairs) => pairs.map(([name, value]) => `${name}=${inUrl(value)}`).join('&'));
const segment = fc.constantFrom(
  product.id,
  '%E0%A4',
  ...awkward.filter((text) => text.trim()).map(inUrl),
);
const rawBody = fc.oneof(
  fc.constantFrom('', '{', 'null', '[]', '"a"', `${'['.repeat(20_000)}${']'.repeat(20_000)}`),
  fc.json(),
);

/** Every way of putting one wrong value somewhere in a body that is otherwise right. */
function* spoilt(body: unknown): Generator {
  yield* values;
  if (typeof body !== 'object' || body === null) return;
  for (const [key, value] of Object.entries(body)) {
    for (const wrong of spoilt(value))
      yield Array.isArray(body) ? body.with(Number(key), wrong) : { ...body, [key]: wrong };
  }
}

const garbage = await fc.sample(fc.tuple(segment, query, rawBody), { seed: SEED, numRuns: 20 });

/** Signed in again whenever a route ends the session. */
let admin = await shop.admin();
const erp = await linkErp(admin);

test.each(Object.keys(routeAccess))(
  '%s answers garbage in its path, query or body with no server error',
  async (route) => {
    const failures = [];
    const [method = '', pattern = ''] = route.split(' ');
    for (const [id, search, body] of garbage) {
      const path = `${pattern.replace(/:\w+(\{.*\})?\??|\*/g, () => id)}?${search}`;
      const bytes = method === 'GET' ? undefined : new TextEncoder().encode(body);
      const { status } = await admin.send(method, path, bytes, {
        'Content-Type': 'application/json',
        ...(routeAccess[route] === 'api-key' && erp.headers),
      });
      if (status >= 500)
        failures.push(`${status} ${method} ${path.slice(0, 200)} ${body.slice(0, 60)}`);
      if (status === 401) admin = await shop.admin();
    }
    expect(failures).toEqual([]);
  },
);

test('no page answers a garbled address with a server error', async () => {
  const pages = [
    '/',
    '/produtos',
    '/produto/*',
    '/categoria/*',
    '/categoria/pintura',
    '/marca/*',
    '/*',
    '/auth/login',
    '/pedido-confirmado/*',
    '/admin/*',
  ];
  const failures = [];
  for (const page of pages) {
    for (const [id, search] of await fc.sample(fc.tuple(segment, query), {
      seed: SEED,
      numRuns: 30,
    })) {
      const path = `${page.replace('*', () => id)}?${search}`;
      if ((await shop.visitor().get(path)).status >= 500) failures.push(path.slice(0, 200));
    }
  }
  expect(failures).toEqual([]);
});

test('an order with any one field wrong is placed or refused, never a server error', async () => {
  const failures = [];
  let buyer = await shop.customer();
  for (const body of spoilt({ ...orderFor([product, 1]), notes: 'Portão azul' })) {
    const { status } = await buyer.submit(body);
    if (status >= 500) failures.push(JSON.stringify(body).slice(0, 500));
    if (status === 429) buyer = await shop.customer();
  }
  expect(failures).toEqual([]);
});
