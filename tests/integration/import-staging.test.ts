import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { toProductCsv } from '#features/import/product-csv.ts';
import { forgetOldImports } from '#features/import/server/retention.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk } from '#tests/support/import-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const desk = importDesk(admin);
const commands = importCommands(shop.variables);

const row = (reference: string, changes = {}) => ({
  line: 2,
  changes: { reference, name: 'Cal', ...changes },
});
const stored = (pattern: string) =>
  shop.sql(
    'select reference, price_cents::int, is_active from products where reference like $1 order by 1',
    pattern,
  );

/** The journal is written after products and stock, so locking it holds an import all but done. */
function whileApplying(apply: () => Promise<unknown>, work: () => Promise<unknown>) {
  return shop.db.transaction(async (tx) => {
    await tx.execute(sql`lock table import_journal`);
    const answer = apply().catch(() => 'dropped');
    const waiting = `select from pg_locks where not granted and relation = 'import_journal'::regclass
      and database = (select oid from pg_database where datname = current_database())`;
    await expect.poll(() => shop.sql(waiting)).toHaveLength(1);
    await work();
    return { answer };
  });
}

test('the outcome is the preview, which writes nothing, and applying twice applies once', async () => {
  await shop.product({ reference: 'A1', name: 'Cal', priceCents: 1000, stockOnHand: 1 });
  const { id, preview, apply } = await desk.stage([
    'ref;nome;preco;estoque;categoria',
    'A1;;12,50;4;',
    'A2;Cap;1,00;2;Obra > Tubos',
  ]);
  expect(preview).toMatchObject({
    created: 1,
    updated: 1,
    largestPriceMoves: [{ reference: 'A1', fromCents: 1000, toCents: 1250 }],
    newCategories: { count: 2, names: ['Obra', 'Tubos'] },
  });
  expect(preview.examples.updated[0].facts).toEqual([
    { label: 'Preço', from: 'R$ 10,00', to: 'R$ 12,50' },
    { label: 'Estoque', from: '1', to: '4' },
  ]);
  expect(await stored('A_')).toMatchObject([{ price_cents: 1000 }]);

  const answers = await Promise.all([apply(), apply()]);
  expect(answers.map(({ body }) => body)).toEqual([
    { isApplied: true, preview },
    { isApplied: true, preview },
  ]);
  await shop.product({ reference: 'A1', priceCents: 1300 });
  expect((await apply()).body).toEqual({ isApplied: true, preview });
  expect(await stored('A_')).toMatchObject([{ price_cents: 1300 }, { price_cents: 100 }]);
  expect(await desk.history()).toMatchObject([{ id, created: 1, updated: 1, canUndo: true }]);
});

test('a catalogue that changed since the preview gets a new preview, not an import', async () => {
  await shop.product({ reference: 'B1', name: 'Cal', priceCents: 1000 });
  const { id, apply } = await desk.stage(['ref;nome;preco', 'B1;Cal;12,00', 'B2;Cap;1,00']);
  await shop.product({ reference: 'B1', priceCents: 1100 });

  const { isApplied, preview } = (await apply()).body;
  expect(isApplied).toBe(false);
  expect(preview.largestPriceMoves).toMatchObject([{ fromCents: 1100, toCents: 1200 }]);
  expect(await stored('B_')).toMatchObject([{ price_cents: 1100 }]);
  expect((await desk.apply(id, preview.fingerprint)).body.isApplied).toBe(true);
});

test('a sale after the preview neither stops the import nor loses its reservation', async () => {
  const product = await shop.product({ stockOnHand: 10 });
  const { apply } = await desk.stage(['ref;estoque', `${product.reference};12`]);
  await (await shop.customer()).order([product, 3]);
  expect((await apply()).body.isApplied).toBe(true);
  expect(await shop.stockOf(product.id)).toBe(9);
});

test('a product can be bought, at its old price, while an import is changing that price', async () => {
  const [product, buyer] = await Promise.all([shop.product({ stockOnHand: 10 }), shop.customer()]);
  const { apply } = await desk.stage(['ref;preco', `${product.reference};12,00`]);
  const { answer } = await whileApplying(apply, () => buyer.order([product, 3]));
  expect(await answer).toMatchObject({ body: { isApplied: true } });
  expect(await shop.stockOf(product.id)).toBe(7);
});

test('a staging with a chunk missing is refused, and a chunk sent twice counts once', async () => {
  const id = await desk.announce(2);
  await desk.send(id, 1, [row('C2')]);
  await desk.send(id, 1, [row('C2')]);
  for (const { status, body } of [await desk.preview(id), await desk.apply(id, '')]) {
    expect([status, body.error.code]).toEqual([409, 'IMPORT_INCOMPLETE']);
  }
  await desk.send(id, 0, [row('C1')]);
  expect((await desk.preview(id)).body.created).toBe(2);
});

test('rows that no file could give are refused', async () => {
  const id = await desk.announce(2);
  const unfit = [
    { priceCents: -1 },
    { priceCents: 1.5 },
    { stockOnHand: null },
    { ncm: '123' },
    { name: 'a\0b' },
    { imageUrl: 'ftp://fotos.example/1.jpg' },
    { correctedReference: 'D2' },
  ];
  for (const changes of unfit)
    expect((await desk.send(id, 0, [row('D1', changes)])).status).toBe(400);

  await desk.send(id, 0, [row('D1'), row('D1')]);
  expect((await desk.apply(id, '')).status).toBe(400);
  expect(await stored('D_')).toEqual([]);
});

test('a shop killed while applying keeps its catalogue, and can apply once it is back', async () => {
  const { apply } = await desk.stage([
    'ref;nome;preco;estoque;categoria',
    'E1;Zarcão;9,00;4;Fundos',
  ]);
  const { answer } = await whileApplying(apply, () => shop.host().stop('SIGKILL'));
  expect(await answer).toBe('dropped');
  await shop.restart();
  // Any later write waits for the catalogue's lock, and so for the dead import's end.
  await shop.product();
  expect(await stored('E_')).toEqual([]);
  expect(await shop.sql(`select from categories where slug = 'fundos'`)).toEqual([]);
  expect((await apply()).body).toMatchObject({ isApplied: true, preview: { created: 1 } });
});

test('only a product that a file left inactive for want of a name goes on sale by getting one', async () => {
  await desk.run(['ref;preco;ativo', 'F1;1,00;', 'F2;1,00;Não', 'F3;1,00;']);
  await shop.product({ reference: 'F4', name: 'F4', isActive: false });
  const named = ['ref;nome;ativo', 'F1;Cal;', 'F2;Cap;', 'F3;Luva;Não', 'F4;Prego;'];
  const { preview, apply } = await desk.stage(named);
  expect(preview.warnings).toContainEqual(expect.stringContaining('agora entra na loja (linha 2)'));
  await apply();
  expect((await stored('F_')).map((product) => product.is_active)).toEqual([
    true,
    false,
    false,
    false,
  ]);

  await shop.product({ reference: 'F1', isActive: false });
  expect((await desk.stage(named)).preview.unchanged).toBe(4);
});

test('choices are remembered for a header, on the screen and the command line alike', async () => {
  const header = ['Cód', 'Produto', 'Valor'];
  const recall = async () => (await admin.post('/api/import/remembered-choices', { header })).body;
  const list = (amount: string) => ['COD;PRODUTO;VALOR', `G1;Cal;${amount}`];

  await commands.report(list('1.000'), '--price', 'cost', '--decimal', ',');
  expect(await recall()).toMatchObject({ price: 'cost', usualDecimal: { cost: ',' } });
  expect((await commands.report(list('2.000'))).warnings).toContainEqual(
    expect.stringContaining('o preço é o de custo'),
  );
  expect(await stored('G1')).toMatchObject([{ price_cents: 270_000 }]);
  expect((await desk.history())[0]).toMatchObject({ actorEmail: null, updated: 1 });

  await commands.report(list('3,00'), '--forget');
  expect(await stored('G1')).toMatchObject([{ price_cents: 300 }]);
  expect(await recall()).toEqual({});
});

test('abandoned stagings are swept, and an old import can no longer be undone', async () => {
  const applied = await desk.run(['ref;nome;preco', 'H1;Cal;1,00']);
  const [abandoned, fresh] = [
    await desk.stage(['ref;nome', 'H2;Cap']),
    await desk.stage(['ref;nome', 'H3;Cap']),
  ];
  await shop.sql(`update imports set created_at = now() - interval '31 days' where id = any($1)`, [
    applied,
    abandoned.id,
  ]);
  await forgetOldImports(shop.db);

  expect((await abandoned.apply()).status).toBe(404);
  expect((await desk.undo(applied)).body.error.code).toBe('NOTHING_TO_UNDO');
  expect((await desk.history())[0]).toMatchObject({ id: applied, canUndo: false });
  expect((await fresh.apply()).body.isApplied).toBe(true);
});

test('a catalogue too large for one request goes in, and comes out, in parts that fit', async () => {
  const description = 'ç'.repeat(19_000);
  await desk.run([
    'ref;nome;descricao',
    ...Array.from({ length: 170 }, (_, at) => `X${at};Cal;${description}`),
  ]);

  const products = [];
  for (let after = ''; ; after = products.at(-1).reference) {
    const { body, text } = await admin.get(`/api/import/export?${new URLSearchParams({ after })}`);
    expect(Buffer.byteLength(text)).toBeLessThan(4_000_000);
    if (body.items.length === 0) break;
    products.push(...body.items);
  }
  const { length } = await stored('%');
  expect((await desk.stage(toProductCsv(products))).preview).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: length,
  });
});
