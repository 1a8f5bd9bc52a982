import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { importCommands } from '#tests/support/import-commands.ts';
import { spawnCli } from '#tests/support/processes.ts';
import { startEmbeddedShop, startWarmShop, type TestShop } from '#tests/support/shop.ts';

let shop: TestShop;
let commands: ReturnType<typeof importCommands>;

beforeAll(async () => {
  shop = await startWarmShop();
  commands = importCommands(shop.variables);
});
afterAll(() => shop.stop());

async function listed(where: Pick<TestShop, 'visitor'>, query: string) {
  return (await where.visitor().get(`/api/catalog/products?${query}`)).body.items;
}

test('a shop on the embedded database sells what is imported beside it, and keeps it', async () => {
  const embedded = await startEmbeddedShop();
  onTestFinished(() => embedded.stop());
  const beside = importCommands(embedded.variables);
  expect(await listed(embedded, 'search=cimento')).toEqual([]);

  await beside.report(['ref;nome;preco;estoque', 'C1;Cimento;38,90;2,5']);
  expect(await listed(embedded, 'search=cimento')).toMatchObject([
    { priceCents: 3890, stock: 2.5 },
  ]);

  await embedded.host().stop();
  expect(await beside.report(await beside.csv())).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 1,
  });
});

test('a shop on Postgres stops showing the price that an import replaced', async () => {
  await shop.product({ reference: 'P1', name: 'Argamassa', priceCents: 3690 });
  expect(await listed(shop, 'search=argamassa')).toMatchObject([{ priceCents: 3690 }]);
  await commands.report(['ref;preco', 'P1;39,90']);
  await expect.poll(() => listed(shop, 'search=argamassa')).toMatchObject([{ priceCents: 3990 }]);
});

test('stock from a file leaves reserved what was sold online', async () => {
  const product = await shop.product({ stockOnHand: 10 });
  await (await shop.customer()).order([product, 3]);
  await commands.report(['ref;estoque', `${product.reference};12`]);
  await expect.poll(() => shop.stockOf(product.id)).toBe(9);
});

test('spellings of one category or unit are one, under a slug with all its letters', async () => {
  await commands.report([
    'ref;nome;preco;categoria;unidade',
    'K1;Lâmpada;1,00;Iluminação;Un',
    'K2;Joelho;1,00;Tubos & Conexões;unid.',
    'K3;Cabo;1,00;Elétrico;MT',
    'K4;Tomada;1,00;ELETRICO;UN',
  ]);
  const stored = await shop.sql(
    `select slug, unit from products join categories on categories.id = category_id
     where reference like 'K_' order by reference`,
  );
  expect(stored.map(({ slug, unit }) => `${slug} ${unit}`)).toEqual([
    'iluminacao UN',
    'tubos-conexoes UN',
    'eletrico m',
    'eletrico UN',
  ]);
  await expect.poll(() => listed(shop, 'categoria=eletrico')).toHaveLength(2);
});

test('an unknown reference with no name stays out of the shop, however often it is imported', async () => {
  const list = ['ref;preco;ativo', '8011;12,90;Sim'];
  expect((await commands.report(list)).warnings).toEqual([
    expect.stringContaining('criado inativo'),
  ]);
  expect(await commands.report(list)).toMatchObject({ unchanged: 1 });
  expect(await shop.sql(`select name, is_active from products where reference = '8011'`)).toEqual([
    { name: '8011', is_active: false },
  ]);
});

test('an export imports again with no change, whatever was typed into the products', async () => {
  await shop.product({
    reference: '007',
    name: '=SOMA(A1);  "x"',
    costCents: 1000,
    stockOnHand: 1.234,
    unit: 'kg',
  });
  await shop.product({
    reference: '7',
    name: 'Sem preço',
    isActive: false,
    categoryPath: ['A > B'],
  });
  await shop.product({
    description: 'Use <b>luvas</b> &amp; óculos.\r\n\r\n\r\n- item',
    brand: '+Forte',
    categoryPath: ['Portas, janelas', '1/2'],
    ncm: '08109000',
    barcode: '0789000000001',
    imageUrl: '/fotos/1.webp',
    isFeatured: true,
  });
  const before = await shop.sql('select * from products order by id');

  expect(await commands.report(await commands.csv())).toMatchObject({
    unchanged: before.length,
    rejected: [],
  });
  expect(await shop.sql('select * from products order by id')).toEqual(before);
  expect(before.find((product) => product.reference === '007').pricing).toBe('margin');
});

test('an import killed after writing its products leaves the catalogue as it was', async () => {
  const file = commands.save(['ref;nome;preco;estoque;categoria', 'Z1;Zarcão;9,00;4;Fundos']);
  await shop.db.transaction(async (tx) => {
    // The ledger is written after the products, so the import stops there, part done.
    await tx.execute(sql`lock table stock_movements`);
    const { child, ended } = spawnCli(['import', file], shop.variables);
    const waiting = `select from pg_locks where not granted and relation = 'stock_movements'::regclass
      and database = (select oid from pg_database where datname = current_database())`;
    await expect.poll(() => shop.sql(waiting)).toHaveLength(1);
    child.kill('SIGKILL');
    await ended;
  });
  // Any later write waits for the catalogue's lock, and so for the dead import's end.
  await shop.product();
  expect(await shop.sql(`select from products where reference = 'Z1'`)).toEqual([]);
  expect(await shop.sql(`select from categories where slug = 'fundos'`)).toEqual([]);
});
