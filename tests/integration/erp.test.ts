import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { linkErp } from '#tests/support/erp.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { copyMigratedEmbeddedDatabase } from '#tests/support/migrated-database.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { runCli, temporaryFolder } from '#tests/support/processes.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { routeAccess } from '#tests/support/served-routes.ts';
import { startEmbeddedShop } from '#tests/support/shop.ts';

const shop = await shopForThisFile();
const owner = await shop.admin();
const erp = await linkErp(owner);
const imports = importDesk(owner);

const status = async () => (await owner.get('/api/admin/erp')).body;
const newestEntry = async () => (await owner.get('/api/admin/audit')).body.items[0];
const catalogue = () =>
  shop.sql(
    'select p::text, s::text from products p left join stock_levels s on s.product_id = p.id order by 1',
  );

/** Twenty products, each at R$ 10,00 with 5 in stock unless `cells` says otherwise. */
function listOf(prefix: string, cells: (at: number) => string = () => '10,00;5') {
  const rows = Array.from({ length: 20 }, (_, at) => `${prefix}${at};Peça ${at};${cells(at)}`);
  return ['Código;Descrição;Preço;Estoque', ...rows];
}

describe('a key', () => {
  test('is shown once, stored hashed, the same for a resent form, and dead once revoked', async () => {
    const make = () =>
      owner.post('/api/admin/api-keys', { name: 'Nova' }, { 'Idempotency-Key': 'k' });
    const { id, token } = (await make()).body;
    expect((await make()).body).toEqual({ id, token });
    const kept = [
      await shop.sql('select * from api_keys'),
      (await owner.get('/api/admin/api-keys')).body,
    ];
    expect(JSON.stringify(kept)).not.toContain(token);

    const ask = () => shop.visitor().get('/api/erp/orders', { Authorization: `Bearer ${token}` });
    expect((await ask()).status).toBe(200);
    await owner.send('DELETE', `/api/admin/api-keys/${id}`);
    expect((await ask()).body.error.code).toBe('API_KEY_INVALID');
  });

  test('opens nothing else, and an owner’s session does not open its routes', async () => {
    const others = Object.keys(routeAccess).filter(
      (route) => routeAccess[route] !== 'public' && routeAccess[route] !== 'api-key',
    );
    for (const route of others) {
      const [method = '', pattern = ''] = route.split(' ');
      const path = pattern.replace(/:\w+/g, crypto.randomUUID());
      const answer = await shop.visitor().send(method, path, undefined, erp.headers);
      expect([route, answer.status]).toEqual([route, 401]);
    }
    expect((await owner.get('/api/erp/orders')).status).toBe(401);
    expect((await owner.post('/api/erp/price-list', Buffer.from('a;b'))).status).toBe(401);
  });
});

describe('a price list', () => {
  test('is imported in the key’s name, can be undone, and is not let back in unseen', async () => {
    const { status: code, body } = await erp.send(listOf('A'), '?name=precos.csv');
    expect([code, body]).toMatchObject([200, { created: 20, updated: 0, rejected: [] }]);
    expect(await newestEntry()).toMatchObject({
      action: 'import.applied',
      actorName: 'Chave Caixa',
    });
    const [past] = await imports.history();
    expect(past).toMatchObject({ fileName: 'precos.csv', keyName: 'Caixa' });
    expect(await shop.sql(`select name from products where reference = 'A1'`)).toEqual([
      { name: 'Peça 1' },
    ]);

    expect((await imports.undo(past.id)).body.removed).toBe(20);
    expect((await erp.send(listOf('A'))).body.reasons).toEqual([
      expect.stringContaining('desfeita'),
    ]);
  });

  test('sent again does not put back what has left since', async () => {
    await Promise.all([erp.send(listOf('B')), erp.send(listOf('B'))]);
    const [product] = await shop.sql(
      `select id, 1000 as "priceCents" from products where reference = 'B0'`,
    );
    await salesCounter(owner).sell({
      ...saleOf([product, 2]),
      finish: 'handed_over',
      terms: 'prepaid',
      paymentMethod: 'cash',
    });
    const history = await imports.history();

    expect((await erp.send(listOf('B'))).body).toMatchObject({ updated: 0, unchanged: 20 });
    expect([await shop.stockOf(product.id), await imports.history()]).toEqual([3, history]);
  });

  test.each([
    ['20 de 20 preços mudariam 30% ou mais.', listOf('B', () => '1000,00;5')],
    ['11 de 20 produtos ficariam sem estoque.', listOf('B', (at) => `10,00;${at < 11 ? 0 : 5}`)],
    ['4 de 20 linhas seriam rejeitadas.', listOf('B', (at) => (at < 4 ? 'abc;5' : '10,00;5'))],
    ['20 de 20 produtos sairiam de venda.', listOf('B', () => '0,00;5')],
    ['20 de 20 linhas parecem produtos que a loja já tem com outro código.', listOf('b')],
  ])('is held, with nothing changed, when: %s', async (reason, list) => {
    const before = [await catalogue(), await imports.history()];
    const { status: code, body } = await erp.send(list);

    expect([code, body]).toEqual([202, { status: 'held', reasons: [reason] }]);
    expect([await catalogue(), await imports.history()]).toEqual(before);
    expect((await status()).held.reasons).toEqual([reason]);
  });

  test('of an ordinary day goes in, and replaces the held one even on a screen that shows it', async () => {
    const wrong = listOf('B', () => '99,00;5');
    await erp.send(wrong);
    const { digest } = (await status()).held;
    const shown = await imports.stage(wrong, { sentDigest: digest });

    const ordinary = listOf('B', (at) => (at < 2 ? '20,00;0' : '10,80;4'));
    expect((await erp.send(ordinary)).body).toMatchObject({ status: 'applied', updated: 20 });
    expect((await status()).held).toBeNull();
    expect((await shown.apply()).body.error.code).toBe('HELD_LIST_GONE');
    expect((await owner.send('DELETE', `/api/import/held/${digest}`)).status).toBe(409);
  });

  test('with as many bad rows as the owner has already accepted needs no approval', async () => {
    const faulty = (price: string) => listOf('C', (at) => `${at < 5 ? 'abc' : price};5`);
    await erp.send(faulty('10,00'));
    const { held } = await status();
    await erp.send(faulty('10,00'));
    expect((await status()).held).toEqual(held);

    await imports.run(faulty('10,00'), { sentDigest: held.digest, rejectedCount: 5 });
    expect((await status()).held).toBeNull();
    expect((await erp.send(faulty('10,50'))).body).toMatchObject({
      updated: 15,
      rejected: { length: 5 },
    });
  });

  test('that cannot be read gets its reason, which the owner sees, as a missing one is seen', async () => {
    const { status: code, body } = await erp.send(Buffer.from('%PDF-1.7 lista'));
    expect([code, body.error]).toMatchObject([
      400,
      { code: 'LIST_UNREADABLE', details: { reason: 'unknown-format' } },
    ]);
    expect((await status()).last).toMatchObject({ refusal: body.error.message, isNextLate: false });
    expect((await erp.send(new Uint8Array())).body.error.message).toBe('O arquivo está vazio.');

    await shop.sql(`update list_arrivals set created_at = created_at - interval '30 hours'`);
    expect((await status()).last.isNextLate).toBe(true);
    await erp.send(listOf('D'));
    expect((await status()).last).toMatchObject({ refusal: null, isNextLate: false });
  });

  test('that has stopped changing is noticed, and does not undo what the owner imported since', async () => {
    await imports.run(listOf('D', () => '11,00;2'));
    const byHand = await catalogue();
    await erp.send(listOf('D'));
    expect([await catalogue(), (await status()).last.staleSince]).toEqual([byHand, null]);

    await shop.sql(`update imports set applied_at = applied_at - interval '4 days'`);
    await erp.send(listOf('D'));
    const staleMs = Date.now() - Date.parse((await status()).last.staleSince);
    expect(Math.round(staleMs / 86_400_000)).toBe(4);

    await erp.send(listOf('D', () => '11,00;1'));
    expect((await status()).last.staleSince).toBeNull();
  });

  describe('with the stock in a file of its own', () => {
    const column = (name: string, cell: string) => [
      `Código;${name}`,
      ...Array.from({ length: 20 }, (_, at) => `E${at};${cell}`),
    ];

    test('is known again, though the other file came in between', async () => {
      await erp.send(listOf('E'));
      await erp.send(column('Preço', '10,50'));
      await erp.send(column('Estoque', '7'));
      await imports.run(column('Preço', '11,00'));
      const byHand = await catalogue();

      expect((await erp.send(column('Preço', '10,50'))).body).toMatchObject({ updated: 0 });
      expect(await catalogue()).toEqual(byHand);
    });

    test('goes on waiting until a newer file of prices comes', async () => {
      await erp.send(column('Preço', '1100'), '?name=precos.csv');
      expect((await erp.send(column('Estoque', '8'))).body.status).toBe('applied');
      expect((await erp.send(column('Estoque', '0'), '?name=estoque.csv')).status).toBe(202);
      expect((await status()).held.fileName).toBe('precos.csv');

      await erp.send(column('Preço', '11,20'));
      expect((await status()).held.fileName).toBe('estoque.csv');
      await erp.send(column('Estoque', '9'));
      expect((await status()).held).toBeNull();
    });

    test('is pushed out only by a fourth list that waits', async () => {
      for (const name of ['Preco', 'Valor', 'Venda'])
        await erp.send(column(name, '1100'), `?name=${name}`);
      expect((await status()).held.fileName).toBe('Preco');
      expect(await shop.sql('select from held_lists')).toHaveLength(3);

      await erp.send(column('Estoque', '0'));
      expect(await shop.sql('select file_name from held_lists order by created_at')).toEqual(
        ['Valor', 'Venda', 'Lista do ERP'].map((file_name) => ({ file_name })),
      );
    });
  });
});

describe('the orders’ feed', () => {
  let cursor = '';
  async function news() {
    const { orders, next } = (await erp.orders(cursor)).body;
    cursor = next;
    return orders as { id: string }[];
  }
  const place = async () =>
    (await (await shop.customer()).order([await shop.product(), 3])).orderId;

  test('gives each order again whenever it or its money changes, and no quote or demo', async () => {
    await news();
    const [id, demo] = [await place(), await place()];
    await shop.sql('update orders set is_demo = true where id = $1', demo);
    const quote = await salesCounter(owner).sell({
      ...saleOf([await shop.product(), 1]),
      finish: 'quote',
    });
    expect(quote.status).toBeLessThan(300);
    expect(await news()).toMatchObject([
      { id, status: 'pending', totalCents: 3000, items: [{ quantity: 3 }] },
    ]);
    expect(await news()).toEqual([]);

    const desk = orderDesk(owner, id);
    await desk.transact('payment', 1000);
    expect(await news()).toMatchObject([{ id, status: 'pending', balanceCents: 2000 }]);
    await desk.transact('payment', 2000);
    await desk.handOver([1]);
    expect(await news()).toMatchObject([{ id, paymentStatus: 'paid', items: [{ handedOver: 1 }] }]);
    expect((await erp.orders('ontem')).status).toBe(400);
    expect((await erp.orders('9'.repeat(16))).status).toBe(400);
  });

  test('misses no order that began first and committed last', async () => {
    const [buyer, scarce] = [await shop.customer(), await shop.product({ stockOnHand: 9 })];
    const blocker = new pg.Client(shop.database.url);
    await blocker.connect();
    onTestFinished(() => blocker.end());
    // Its row is written before its lines, which this keeps waiting.
    await blocker.query('begin');
    await blocker.query('select from products where id = $1 for update', [scarce.id]);
    const slow = buyer.order([scarce, 1]);
    const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await expect.poll(() => shop.sql(waiting)).toHaveLength(1);

    const quick = await place();
    expect(await news()).toMatchObject([{ id: quick }]);
    await blocker.query('rollback');
    const { orderId } = await slow;
    expect(await news()).toMatchObject([{ id: orderId }]);
  });

  test('comes in pages that leave nothing out', async () => {
    const product = await shop.product();
    const sold = [];
    for (let count = 0; count < 51; count++)
      sold.push((await salesCounter(owner).sell(saleOf([product, 1]))).body.orderId);

    expect((await erp.orders(cursor)).body).toMatchObject({
      hasMore: true,
      orders: { length: 50 },
    });
    expect([...(await news()), ...(await news())].map(({ id }) => id)).toEqual(sold);
  });

  test('goes on from the same cursor in an older backup restored into another database', async () => {
    const folder = temporaryFolder();
    onTestFinished(folder.remove);
    const [file, DATA_DIR] = [join(folder.path, 'loja.backup'), join(folder.path, 'loja')];
    const id = await place();
    await shop.cli('backup', file);
    await place();
    await news();

    await copyMigratedEmbeddedDatabase(DATA_DIR);
    await runCli(['restore', file], { DATA_DIR });
    const restored = await startEmbeddedShop({ DATA_DIR });
    onTestFinished(() => restored.stop());
    await orderDesk(await restored.admin(), id).confirm();
    const program = new Client(restored.url);
    const { body } = await program.get(`/api/erp/orders?after=${cursor}`, erp.headers);
    expect(body.orders).toMatchObject([{ id, status: 'confirmed' }]);
    const wrong = Buffer.from(listOf('D', () => '99,00;5').join('\n'));
    expect((await program.post('/api/erp/price-list', wrong, erp.headers)).status).toBe(202);
  }, 90_000);
});
