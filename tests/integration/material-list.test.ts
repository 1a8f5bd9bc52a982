import { expect, test } from 'vitest';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const [owner, clerk] = await Promise.all([shop.staff('owner'), shop.staff('counter')]);
const [water, sewer, angled] = await Promise.all([
  shop.product({ name: 'Joelho 90° Soldável 50mm' }),
  shop.product({ name: 'Joelho 90° Esgoto 50mm' }),
  shop.product({ name: 'Joelho 45° Soldável 50mm' }),
]);

const paste = (client: Client, text: string, rest = {}) =>
  client.post('/api/catalog/material-list', { text, ...rest });
const teach = (client: Client, search: string, productId: string | null) =>
  client.send('PUT', '/api/admin/material-list/corrections', { search, productId });

/** The id of the product that starts ticked. */
async function ticked(client: Client, text: string, rest = {}) {
  const [{ doubt, options }] = (await paste(client, text, rest)).body.lines;
  return doubt ? null : options[0].product.id;
}

test("a customer's line means what they bought last, to them and to staff selling to them", async () => {
  const [buyer, other] = await Promise.all([shop.customer(), shop.customer()]);
  const { customerId } = await buyer.viewer();
  await buyer.order([water, 1]);
  await buyer.order([sewer, 1]);
  const { orderId } = await buyer.order([angled, 1]);
  await shop.sql(
    `update orders set state = 'cancelled', cancel_cause = 'shop' where id = $1`,
    orderId,
  );

  const { body, headers } = await paste(buyer, '4 joelhos de 50');
  expect(body.lines).toMatchObject([{ doubt: null, learntFrom: 'purchase' }]);
  expect(body.lines[0].options[0].product.id).toBe(sewer.id);
  expect(headers.get('cache-control')).toBe('no-store');
  expect(await ticked(buyer, '4 joelho 50 soldável')).toBe(water.id);
  expect(await ticked(clerk, '4 joelho 50', { customerId })).toBe(sewer.id);
  const typed = await clerk.get(
    `/api/admin/sales/products?search=4 joelho 50&customerId=${customerId}`,
  );
  expect(typed.body).toMatchObject({ doubt: null, reading: { learntFrom: 'purchase' } });

  for (const client of [other, clerk, shop.visitor()]) {
    expect(await ticked(client, '4 joelho 50')).toBeNull();
  }
  expect((await paste(other, '4 joelho 50', { customerId })).status).toBe(403);
  expect((await paste(shop.visitor(), '4 joelho 50', { customerId })).status).toBe(401);

  await buyer.order([water, 1], [sewer, 1]);
  expect(await ticked(buyer, '4 joelho 50')).toBeNull();
});

test('a correction by staff holds for everybody, until it is corrected again or forgotten', async () => {
  const visitor = shop.visitor();
  expect((await teach(visitor, 'quebra-canto 50', water.id)).status).toBe(401);
  expect((await teach(await shop.customer(), 'quebra-canto 50', water.id)).status).toBe(403);
  expect(await ticked(visitor, '2 quebra-canto 50')).toBeNull();

  await teach(clerk, 'quebra-canto 50', water.id);
  expect(await ticked(visitor, '7 Quebra-cantos de 50mm')).toBe(water.id);
  expect(await ticked(visitor, '7 quebra-canto 40')).toBeNull();
  await teach(owner, 'quebra canto 50', sewer.id);
  expect(await ticked(visitor, '2 quebra-canto 50')).toBe(sewer.id);
  await teach(clerk, 'quebra-canto 50', null);
  expect(await ticked(visitor, '2 quebra-canto 50')).toBeNull();

  expect((await teach(clerk, '!!', water.id)).status).toBe(400);
  expect((await teach(clerk, 'joelho', crypto.randomUUID())).status).toBe(404);
});

test('a correction to a product that has run out ticks nothing in its place', async () => {
  await shop.product({ name: 'Sineta' });
  await teach(clerk, 'sineta', (await shop.product({ name: 'Sino', stockOnHand: 0 })).id);
  expect(await ticked(clerk, '1 sineta')).toBeNull();
});

test('the owner says that a sack is 50 kg, and ten sacks become 500', async () => {
  const { id } = await shop.product({ name: 'Cimento CP II', unit: 'kg' });
  const firstOption = async () => (await paste(clerk, '10 sc cimento')).body.lines[0].options[0];
  expect((await firstOption()).doubt).toBe('Vendido por kg: confira a quantidade.');
  const edit = { changes: { packSize: 50 }, seen: { packSize: null } };
  expect((await owner.send('PATCH', `/api/admin/products/${id}`, edit)).status).toBe(200);
  expect(await firstOption()).toMatchObject({ quantity: 500, doubt: null });
});

test('a reworded line keeps its quantity', async () => {
  const { body } = await paste(clerk, 'joelho esgoto 50', { asked: { amount: 6, unit: null } });
  expect(body.lines).toMatchObject([{ alone: '6 joelho esgoto 50', options: [{ quantity: 6 }] }]);
});

test('too many long lists are refused, but not those of staff nor an ordinary one', async () => {
  const visitor = shop.visitor();
  const long = '1 sineta\n'.repeat(41);
  expect((await paste(visitor, long)).status).toBe(200);
  await shop.sql('update throttles set attempts = attempts + 14');
  expect((await paste(visitor, long)).status).toBe(429);
  expect((await paste(visitor, '1 sineta')).status).toBe(200);
  expect((await paste(clerk, long)).status).toBe(200);
});
