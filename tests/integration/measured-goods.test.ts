import { expect, test } from 'vitest';
import { offerEndFor } from '#features/pricing/offer.ts';
import { orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk } from '#tests/support/import-desk.ts';

const shop = await shopForThisFile();
const [admin, buyer] = [await shop.admin(), await shop.customer()];
const desk = importDesk(admin);

const listed = async ({ id }: { id: string }) =>
  (await buyer.get(`/api/catalog/products/${id}`)).body;
const bulkSand = {
  name: 'Areia',
  unit: 'm³',
  priceCents: 15000,
  quantityStep: 0.5,
  minimumQuantity: 2,
};

test('an order off the step or under the minimum is refused with the reason', async () => {
  const sand = await shop.product({ ...bulkSand, stockOnHand: 10 });
  const refusalOf = async (quantity: number) =>
    (await buyer.submit(orderFor([sand, quantity]))).body.error.message;
  expect(await refusalOf(2.3)).toBe('Areia é vendido em múltiplos de 0,5 m³.');
  expect(await refusalOf(1.5)).toBe('Areia: a quantidade mínima é 2 m³.');

  const { orderId } = await buyer.order([sand, 2.5]);
  expect((await buyer.get(`/api/orders/${orderId}`)).body.totalCents).toBe(37_500);
  expect(await shop.stockOf(sand.id)).toBe(7.5);
});

test('a pasted list is told of a minimum and of a step', async () => {
  await shop.product({ ...bulkSand, name: 'Brita' });
  const { body } = await buyer.post('/api/catalog/material-list', {
    text: '1 m³ de brita\n2,3 m³ de brita',
  });
  expect(body.lines).toMatchObject([
    { options: [{ quantity: 2, doubt: 'A quantidade mínima é 2 m³.', product: { minimum: 2 } }] },
    { options: [{ quantity: 2.5, doubt: 'Arredondamos para 2,5 m³.' }] },
  ]);
});

test('a cached list shows a product as sold out once less than its minimum is left', async () => {
  const sand = await shop.product({ ...bulkSand, stockOnHand: 3, categoryPath: ['Areias'] });
  expect((await buyer.get('/categoria/areias')).text).not.toContain('Esgotado');
  await buyer.order([sand, 2]);
  expect((await buyer.get('/categoria/areias')).text).toContain('Esgotado');
});

test('measures are imported, survive an export read back, and are undone', async () => {
  const tile = await shop.product({ unit: 'CX', coverageSqm: 2 });
  const before = await listed(tile);
  const id = await desk.run([
    'ref;múltiplo;quantidade mínima;m² por caixa;estoque mínimo',
    `${tile.reference};2;4;2,16;50`,
  ]);
  expect(await listed(tile)).toMatchObject({
    quantityStep: 2,
    minimumQuantity: 4,
    coverageSqm: 2.16,
  });

  const commands = importCommands(shop.variables);
  expect(await commands.report(await commands.csv())).toMatchObject({
    created: 0,
    updated: 0,
    rejected: [],
  });

  await desk.undo(id);
  expect(await listed(tile)).toEqual(before);
});

test('a file that changes the unit clears what was said in the old one, until it is undone', async () => {
  const offer = { offerPriceCents: 199, offerEndsAt: offerEndFor('2099-12-25') };
  const cable = await shop.product({
    unit: 'm',
    priceCents: 247,
    quantityStep: 1,
    minimumQuantity: 5,
    ...offer,
  });
  const before = await listed(cable);
  const id = await desk.run(['ref;unidade;preco', `${cable.reference};RL;220,00`]);
  expect(await listed(cable)).toMatchObject({
    priceCents: 22_000,
    offer: null,
    minimumQuantity: null,
  });

  await desk.undo(id);
  expect(await listed(cable)).toEqual(before);
});

test('the form keeps the measures it showed when the unit is corrected', async () => {
  const bricks = await shop.product({ quantityStep: 0.5, minimumQuantity: 1 });
  const edit = {
    changes: { unit: 'MIL', stockOnHand: 7.5 },
    seen: { unit: 'UN', stockOnHand: null },
  };
  await admin.send('PATCH', `/api/admin/products/${bricks.id}`, edit);
  expect(await listed(bricks)).toMatchObject({
    unit: 'MIL',
    quantityStep: 0.5,
    minimumQuantity: 1,
    stock: 7.5,
  });
});
