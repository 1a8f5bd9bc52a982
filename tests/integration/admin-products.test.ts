import { expect, test } from 'vitest';
import { orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const PRODUCTS = '/api/admin/products';

const read = async (id: string) => (await admin.get(`${PRODUCTS}/${id}`)).body;
const edit = (id: string, changes: object, seen: object) =>
  admin.send('PATCH', `${PRODUCTS}/${id}`, { changes, seen });
const listed = async (query: string) =>
  (await admin.get(`${PRODUCTS}?${query}`)).body.items.map(({ name }: { name: string }) => name);

test('a new product is priced by margin, and its reference cannot be used twice', async () => {
  const product = { reference: 'N1', name: 'Trena', costCents: 1000, ncm: '9017.80.10' };
  const created = await admin.post(PRODUCTS, product);
  expect(created.body).toMatchObject({ pricing: 'margin', priceCents: 1800, ncm: '90178010' });

  const again = await admin.post(PRODUCTS, { ...product, name: 'Outra' });
  expect(again.body.error.code).toBe('REFERENCE_TAKEN');
  expect((await read(created.body.id)).name).toBe('Trena');
});

test('a price moves between fixed and margin only when told to', async () => {
  const { id } = await shop.product({ priceCents: 2500 });
  expect((await edit(id, { costCents: 1000 }, { costCents: null })).body.priceCents).toBe(2500);
  expect((await edit(id, { pricing: 'margin' }, { pricing: 'fixed' })).body.priceCents).toBe(1800);
  const fixed = await edit(
    id,
    { pricing: 'fixed', costCents: 500 },
    { pricing: 'margin', costCents: 1000 },
  );
  expect(fixed.body).toMatchObject({ pricing: 'fixed', priceCents: 1800 });
});

test('a save undoes neither a sale nor the edit of another admin', async () => {
  const product = await shop.product({ name: 'Cal', stockOnHand: 10 });
  const desk = orderDesk(admin, (await (await shop.customer()).order([product, 3])).orderId);
  await desk.confirm();
  await desk.moveTo('shipped');
  await edit(product.id, { brand: 'Durax' }, { brand: null });

  const renamed = await edit(product.id, { name: 'Cal fina' }, { name: 'Cal' });
  expect(renamed.body).toMatchObject({ name: 'Cal fina', brand: 'Durax', stockOnHand: 7 });

  const stale = await edit(
    product.id,
    { stockOnHand: 15, barcode: '1' },
    { stockOnHand: 10, barcode: null },
  );
  expect(stale.body.error).toMatchObject({
    code: 'EDIT_CONFLICT',
    details: { current: { stockOnHand: 7 } },
  });
  expect(await read(product.id)).toMatchObject({ stockOnHand: 7, barcode: null });

  await edit(product.id, { stockOnHand: 12 }, { stockOnHand: 7 });
  expect((await admin.get(`${PRODUCTS}/${product.id}/ledger`)).body.items).toMatchObject([
    { kind: 'count', onHandChange: 5, onHand: 12, actor: expect.any(String) },
    { kind: 'dispatch', onHandChange: -3, reservedChange: -3, onHand: 7 },
    { kind: 'reserve', reservedChange: 3, onHand: 10 },
    { kind: 'count', onHand: 10 },
  ]);
});

test('of two admins who change one price at once, one is told', async () => {
  const { id } = await shop.product();
  const answers = await Promise.all(
    [1100, 1200].map((priceCents) => edit(id, { priceCents }, { priceCents: 1000 })),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
});

test('reserved units keep a product tracked and in its unit', async () => {
  const product = await shop.product({ stockOnHand: 5 });
  const { orderId } = await (await shop.customer()).order([product, 2]);
  const untrack = () => edit(product.id, { stockOnHand: null }, { stockOnHand: 5 });
  expect((await untrack()).body.error.code).toBe('STOCK_RESERVED');
  expect((await edit(product.id, { unit: 'kg' }, { unit: 'UN' })).body.error.code).toBe(
    'STOCK_RESERVED',
  );

  await orderDesk(admin, orderId).moveTo('cancelled');
  expect((await untrack()).body.available).toBeNull();
});

test.each([
  ['stockOnHand', -1],
  ['stockOnHand', 2.5],
  ['stockOnHand', 'dez'],
  ['priceCents', 0],
  ['ncm', '123'],
  ['imageUrl', 'javascript:alert(1)'],
])('refuses %s of %j, naming the field', async (field, value) => {
  const { body } = await admin.post(PRODUCTS, { reference: 'X', name: 'X', [field]: value });
  expect(body.error.details.fields).toMatchObject([{ field }]);
});

test('a corrected reference keeps the product and is found by search', async () => {
  const { id, reference } = await shop.product({ name: 'Lâmpada LED' });
  await edit(id, { reference: 'ZX900' }, { reference });
  expect((await read(id)).reference).toBe('ZX900');
  expect(await listed('search=zx900')).toEqual(['Lâmpada LED']);
  expect(await listed('search=LAMPADA')).toEqual(['Lâmpada LED']);
  expect(await listed('search=lampda')).toEqual(['Lâmpada LED']);
});

test('deleting archives what was sold, and takes both kinds out of the shop', async () => {
  const categoryPath = ['Saldo'];
  const [sold, unsold] = [
    await shop.product({ categoryPath }),
    await shop.product({ categoryPath, stockOnHand: 3 }),
  ];
  await (await shop.customer()).order([sold, 1]);
  for (const { id } of [sold, unsold]) {
    expect((await shop.visitor().get(`/produto/${id}`)).status).toBe(200);
    expect((await admin.send('DELETE', `${PRODUCTS}/${id}`)).body.isArchived).toBe(id === sold.id);
    expect((await shop.visitor().get(`/produto/${id}`)).status).toBe(404);
  }
  expect(await listed(`view=archived&placeId=${sold.categoryId}`)).toEqual([sold.name]);
  expect(await shop.sql(`select product_count from categories where slug = 'saldo'`)).toEqual([
    { product_count: 0 },
  ]);
});

test('an order that races a delete either stands or is refused', async () => {
  const customer = await shop.customer();
  for (let round = 0; round < 5; round++) {
    const product = await shop.product({ stockOnHand: 5 });
    const [order, removal] = await Promise.all([
      customer.submit(orderFor([product, 1])),
      admin.send('DELETE', `${PRODUCTS}/${product.id}`),
    ]);
    expect([removal.status, order.status]).toEqual([200, removal.body.isArchived ? 200 : 409]);
  }
});

test('bulk changes reach the list, which filters, sorts and pages', async () => {
  const placeId = (await admin.post('/api/admin/categories', { name: 'Lote', parentId: null })).body
    .id;
  const ids = [];
  for (const [name, stockOnHand] of [
    ['A', 10],
    ['B', 9],
    ['C', null],
  ] as const) {
    ids.push((await shop.product({ name, stockOnHand })).id);
  }
  await admin.post(`${PRODUCTS}/bulk`, { ids, change: { placeId } });
  await admin.post(`${PRODUCTS}/bulk`, { ids: ids.slice(2), change: { isFeatured: true } });

  expect(await listed(`placeId=${placeId}&view=low-stock`)).toEqual(['B']);
  expect(await listed(`placeId=${placeId}&view=featured`)).toEqual(['C']);
  expect(await listed(`placeId=${placeId}&sort=scarcest`)).toEqual(['B', 'A', 'C']);
  expect(await listed(`placeId=${placeId}&sort=name-desc&pageSize=2&page=2`)).toEqual(['A']);
});
