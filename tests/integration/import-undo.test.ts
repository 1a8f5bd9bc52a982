import { expect, onTestFinished, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk, photoOf } from '#tests/support/import-desk.ts';
import { startEmbeddedShop } from '#tests/support/shop.ts';

const shop = await shopForThisFile();
const desk = importDesk(await shop.admin());

async function catalogue() {
  return {
    products: await shop.sql(
      `select to_jsonb(products) - 'updated_at' as product, on_hand
       from products left join stock_levels on product_id = id order by id`,
    ),
    categories: await shop.sql('select * from categories order by id'),
  };
}

async function stored(reference: string) {
  const [product] = await shop.sql(
    `select id, name, price_cents::int as "priceCents", image_url, on_hand::float
     from products left join stock_levels on product_id = id where reference = $1`,
    reference,
  );
  return product;
}

test('undo puts back every field, removes what was created, and does so only once', async () => {
  await shop.product({
    reference: 'A1',
    name: 'Cal',
    costCents: 1000,
    categoryPath: ['Obra'],
    stockOnHand: 5,
  });
  const cable = await shop.product({ reference: 'A2', name: 'Cabo', priceCents: 247, unit: 'm' });
  const before = await catalogue();

  const id = await desk.run([
    'ref;nome;custo;preco;estoque;categoria;unidade;marca;ativo',
    'A1;Cal hidratada;11,00;30,00;9;Obra > Básicos;SC;Forte;Não',
    'A2;;1,00;3,00;100;Elétrico;RL;;',
    'A3;Cap;;1,00;3;Tubos > Conexões;;;',
  ]);
  await desk.sendPhotos(id, [await photoOf('red'), 'A1', 'A3']);
  const report = (await desk.undo(id)).body;
  expect(report).toEqual({ restored: 2, removed: 1, removedCategories: 4, keptCount: 0, kept: [] });
  expect(await catalogue()).toEqual(before);
  expect((await shop.visitor().get(`/api/catalog/products/${cable.id}`)).body).toMatchObject({
    priceCents: 247,
    stock: null,
  });

  await shop.product({ reference: 'A2', priceCents: 300 });
  expect((await desk.undo(id)).body).toEqual(report);
  expect((await desk.apply(id, '')).status).toBe(409);
  expect((await stored('A2')).priceCents).toBe(300);
  expect((await desk.history())[0]).toMatchObject({ isUndone: true, canUndo: false });
});

test('undo leaves alone, and names, what was edited since', async () => {
  await shop.product({ reference: 'B1', name: 'Cal', priceCents: 1000 });
  const id = await desk.run(['ref;nome;preco;categoria', 'B1;Cal fina;12,00;', 'B2;Cap;1,00;Nova']);
  await shop.product({ reference: 'B1', priceCents: 1500 });
  await shop.product({ reference: 'B2', description: 'Soldável' });

  expect((await desk.undo(id)).body).toMatchObject({
    removed: 0,
    removedCategories: 0,
    kept: [
      { reference: 'B1', reason: 'Fica como foi alterado depois: Preço.' },
      { reference: 'B2', reason: 'Continua no catálogo, pois foi alterado depois: Descrição.' },
    ],
  });
  expect(await stored('B1')).toMatchObject({ name: 'Cal', priceCents: 1500 });
});

test('undo after a sale restores the price, and keeps the stock and the new product that sold', async () => {
  await shop.product({ reference: 'C1', name: 'Cal', priceCents: 1000 });
  const id = await desk.run([
    'ref;nome;preco;estoque',
    'C1;Cal;2,00;10',
    'C2;Cap;1,00;10',
    'C3;Luva;1,00;10',
  ]);
  const [lime, cap] = [await stored('C1'), await stored('C2')];
  await (await shop.customer()).order([lime, 3], [cap, 1]);

  expect((await desk.undo(id)).body).toMatchObject({
    removed: 1,
    kept: [
      { reference: 'C1', reason: expect.stringContaining('vendido depois') },
      { reference: 'C2', reason: expect.stringContaining('entrou em um pedido') },
    ],
  });
  expect((await stored('C1')).priceCents).toBe(1000);
  expect([await shop.stockOf(lime.id), await shop.stockOf(cap.id)]).toEqual([7, 9]);
});

test('imports undone from the last to the first lead back to the start', async () => {
  const before = await catalogue();
  const first = await desk.run(['ref;preco;estoque', 'D1;1,00;1']);
  const second = await desk.run(['ref;nome;preco;estoque', 'D1;Cal;2,00;2']);
  await desk.undo(second);
  await desk.undo(first);
  expect(await catalogue()).toEqual(before);
});

test.each(['012', '021', '102', '120', '201'])(
  'imports undone in the order %s lead back to the start too',
  async (order) => {
    const [old, made] = [`F${order}`, `G${order}`];
    await shop.product({ reference: old, name: 'Cal', priceCents: 13_500 });
    const before = await catalogue();
    const header = 'ref;nome;preco;categoria;unidade';
    const ids = [
      await desk.run([
        header,
        `${old};Cal;150,00;Feita ${order};SC`,
        `${made};Cap;1,00;Feita ${order};`,
      ]),
      await desk.run([header, `${old};Cal fina;160,00;Outra ${order};`, `${made};Cap;2,00;;`]),
      await desk.run([header, `${old};;150,00;Feita ${order};`]),
    ];
    for (const at of order) expect((await desk.undo(ids[Number(at)])).status).toBe(200);
    expect(await catalogue()).toEqual(before);
  },
);

test('undoing an older import keeps the newer price, with its unit, and says how to go back', async () => {
  const lime = await shop.product({ name: 'Cal', priceCents: 13_500, unit: 'kg' });
  const older = await desk.run(['ref;nome;preco;unidade', `${lime.reference};Cal fina;150,00;SC`]);
  await desk.run(['ref;preco', `${lime.reference};160,00`]);

  expect((await desk.undo(older)).body.kept).toMatchObject([
    { reason: expect.stringContaining('mais recente deixou: Preço, Unidade de venda') },
  ]);
  expect((await shop.visitor().get(`/api/catalog/products/${lime.id}`)).body).toMatchObject({
    name: 'Cal',
    priceCents: 16_000,
    unit: 'SC',
  });
});

test('a bad photo stops no other in its batch, and a photo creates no product', async () => {
  const { id, apply } = await desk.stage(['ref;nome;preco', 'E1;Cal;1,00', 'E2;Cap;1,00']);
  const photo = await photoOf('blue', 'png');
  expect((await desk.sendPhotos(id, [photo, 'E1'])).status).toBe(409);
  await apply();

  const { body } = await desk.sendPhotos(
    id,
    [Buffer.from('not a photo'), 'E2'],
    [photo, 'E1'],
    [await photoOf('green'), 'E9'],
  );
  expect(body.faults).toEqual([
    expect.stringContaining('não é uma foto'),
    null,
    'O produto não existe mais.',
  ]);
  expect((await shop.visitor().get((await stored('E1')).image_url)).status).toBe(200);
  expect([(await stored('E2')).image_url, await stored('E9')]).toEqual([null, undefined]);

  await desk.sendPhotos(id, [photo, 'E1']);
  expect((await desk.history())[0].photos).toBe(1);
});

test('on the embedded database, the command line undoes what the screen imported', async () => {
  const embedded = await startEmbeddedShop();
  onTestFinished(() => embedded.stop());
  const id = await importDesk(await embedded.admin()).run([
    'ref;nome;preco;categoria',
    'A;Cal;1,00;Obra',
  ]);

  expect((await embedded.cli('import', '--history')).stdout).toContain(id.slice(0, 8));
  expect((await embedded.cli('import', '--undo', 'last')).stdout).toBe(
    '0 restored, 1 removed, 0 left alone.\n',
  );
  expect(await importCommands(embedded.variables).products()).toEqual({});
  expect((await embedded.cli('import', '--undo', 'outra')).exitCode).toBe(1);
});
