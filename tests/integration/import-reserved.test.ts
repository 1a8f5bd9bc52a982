import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const [admin, buyer] = [await shop.admin(), await shop.customer()];
const desk = importDesk(admin);
const commands = importCommands(shop.variables);

const reason =
  'Pedidos em aberto reservam 3 un. Envie ou cancele esses pedidos antes de trocar a unidade.';
const LOOSE = { name: 'Prego', unit: 'UN', priceCents: 1000, stockOnHand: 9 };
const BOXED = { name: 'Prego em caixa', unit: 'CX', priceCents: 4000, stockOnHand: 5 };

const stored = async ({ id }: { id: string }) =>
  (await admin.get(`/api/admin/products/${id}`)).body;

/** Two products sold loose, and a file that puts them in boxes: `held` on its line 2. */
async function boxing() {
  const [held, free] = [await shop.product(LOOSE), await shop.product(LOOSE)];
  const rows = [held, free].map(({ reference }) => `${reference};Prego em caixa;CX;40,00;5`);
  return { held, free, file: ['ref;nome;unidade;preco;estoque', ...rows] };
}

async function untilWaiting(count: number) {
  const waiting = `select from pg_stat_activity
    where wait_event_type = 'Lock' and datname = current_database()`;
  await expect.poll(() => shop.sql(waiting), { timeout: 20_000 }).toHaveLength(count);
}

/** Holds an order for 3 with its stock locked and not yet committed, until `work` waits for it. */
async function behindAnOrder<Answer>(
  product: typeof LOOSE & { id: string },
  work: () => Promise<Answer>,
) {
  const { order, answer } = await shop.db.transaction(async (tx) => {
    // Share mode stops the order's last write and none of its earlier reads.
    await tx.execute(sql`lock table order_events in share mode`);
    const order = buyer.order([product, 3]);
    await untilWaiting(1);
    const answer = work();
    await untilWaiting(2);
    return { order, answer };
  });
  await order;
  return answer;
}

test('a new unit for a reserved product is rejected whole, as in the form, and the rest imports', async () => {
  const { held, free, file } = await boxing();
  await buyer.order([held, 3]);
  const before = await stored(held);
  const edit = { changes: { unit: 'CX' }, seen: { unit: 'UN' } };
  const form = await admin.send('PATCH', `/api/admin/products/${held.id}`, edit);
  expect(form.body.error.details.fields).toEqual([{ field: 'unit', message: reason }]);

  const { preview, apply } = await desk.stage(file);
  expect(preview).toMatchObject({ updated: 1, rejected: [{ line: 2, reason }], warnings: [] });
  expect((await apply()).body).toEqual({ isApplied: true, preview });
  expect(await stored(held)).toEqual(before);
  expect(await stored(free)).toMatchObject(BOXED);
  expect((await desk.history())[0]).toMatchObject({ updated: 1, rejected: 1 });
});

test('another spelling of its unit is no new unit', async () => {
  const held = await shop.product(LOOSE);
  await buyer.order([held, 3]);
  await desk.run(['ref;unidade;preco', `${held.reference};Unid.;11,00`]);
  expect(await stored(held)).toMatchObject({ unit: 'UN', priceCents: 1100 });
});

test('an order that arrives as the import is applied rejects the row, and the answer says so', async () => {
  const { held, free, file } = await boxing();
  const { id, preview, apply } = await desk.stage(file);
  expect(preview.updated).toBe(2);

  const { body } = await behindAnOrder({ ...LOOSE, ...held }, apply);
  expect(body).toMatchObject({ isApplied: false, preview: { rejected: [{ line: 2, reason }] } });
  await buyer.order([held, 1]);
  expect((await desk.apply(id, body.preview.fingerprint)).body).toMatchObject({
    isApplied: true,
    preview: { updated: 1, rejected: [{ line: 2, reason: reason.replace('3', '4') }] },
  });
  expect([await stored(held), await stored(free)]).toMatchObject([LOOSE, BOXED]);
});

test('a row previewed as rejected does not import unseen once its order is cancelled', async () => {
  const { held, file } = await boxing();
  const { orderId } = await buyer.order([held, 3]);
  const { apply } = await desk.stage(file);
  await orderDesk(admin, orderId).moveTo('cancelled');
  expect((await apply()).body).toMatchObject({
    isApplied: false,
    preview: { updated: 2, rejected: [] },
  });
});

test('the command lists the row among the rejected, in the order of the file, dry run or not', async () => {
  const { held, free, file } = await boxing();
  await buyer.order([held, 3]);
  file.push('Z1;Cal;UN;consulte;1');

  const dryRun = await commands.report(file, '--dry-run');
  expect(dryRun.updated).toBe(1);
  expect(dryRun.rejected).toEqual([
    { line: 2, reason },
    { line: 4, reason: expect.stringContaining('consulte') },
  ]);
  const { stdout } = await commands.run(file, '--dry-run');
  expect(stdout).toContain(`line 2: ${reason}`);
  expect(stdout).toContain('1 updated, 0 unchanged, 2 rejected.');

  expect(await commands.report(file)).toEqual(dryRun);
  expect([await stored(held), await stored(free)]).toMatchObject([LOOSE, BOXED]);
});

test('undo keeps the unit of a product being ordered, with the price that is in it', async () => {
  const held = await shop.product(LOOSE);
  const id = await desk.run([
    'ref;nome;unidade;preco',
    `${held.reference};Prego em caixa;CX;40,00`,
  ]);

  const { body } = await behindAnOrder({ ...held, ...BOXED }, () => desk.undo(id));
  expect(body.kept).toMatchObject([
    {
      reference: held.reference,
      reason: `Fica como está: Preço, Unidade de venda. ${reason.replace('3 un', '3 caixas')}`,
    },
  ]);
  expect(await stored(held)).toMatchObject({ name: 'Prego', unit: 'CX', priceCents: 4000 });
});

test('undo goes on counting a product that an order from before the import reserves', async () => {
  const held = await shop.product({ ...LOOSE, stockOnHand: null });
  const id = await desk.run(['ref;preco;estoque', `${held.reference};12,00;9`]);
  const { orderId } = await buyer.order([{ ...held, priceCents: 1200 }, 3]);
  await shop.sql(`update orders set created_at = now() - interval '1 hour' where id = $1`, orderId);

  expect((await desk.undo(id)).body.kept).toMatchObject([
    { reason: expect.stringMatching(/reservam 3 un.*parar de controlar o estoque/) },
  ]);
  expect(await stored(held)).toMatchObject({ priceCents: 1000, stockOnHand: 9, reserved: 3 });
});
