import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { ADDRESS, CUSTOMER, orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { ADMIN } from '#tests/support/shop.ts';

const shop = await shopForThisFile();
const [admin, buyer] = await Promise.all([shop.admin(), shop.customer()]);

/** Three of ten in stock, at R$ 10,00 each. */
async function paidOrder(changes = {}) {
  const product = await shop.product({ stockOnHand: 10 });
  const { orderId, checkoutUrl } = (await buyer.submit({ ...orderFor([product, 3]), ...changes }))
    .body;
  await buyer.pay(checkoutUrl);
  return { product, orderId, desk: orderDesk(admin, orderId) };
}

async function listed(query: Record<string, string>) {
  const { body } = await admin.get(`/api/admin/orders?${new URLSearchParams(query)}`);
  return body.items.map(({ id }) => id);
}

describe('the admin page', () => {
  test('sends a visitor to log in and come back, and a customer home', async () => {
    const asVisitor = await shop.visitor().get('/admin/orders?status=pending');
    expect(asVisitor.headers.get('Location')).toBe(
      '/auth/login?from=%2Fadmin%2Forders%3Fstatus%3Dpending',
    );
    expect((await buyer.get('/admin')).headers.get('Location')).toBe('/');
  });

  test('is never kept for the next person', async () => {
    const page = await admin.get('/admin');
    expect(page.text).toContain(ADMIN.email);
    expect(page.headers.get('Cache-Control')).toBe('no-store');
    expect((await shop.visitor().get('/admin')).status).toBe(302);
  });
});

describe('moving an order along', () => {
  test('cancelling from two tabs returns the stock once and writes one entry, with who did it', async () => {
    const { product, desk } = await paidOrder();
    const answers = await Promise.all([desk.moveTo('cancelled'), desk.moveTo('cancelled')]);

    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect(await shop.stockOf(product.id)).toBe(10);
    expect((await desk.read()).history).toMatchObject([
      { status: 'pending', actor: CUSTOMER.name },
      { status: 'confirmed', actor: null },
      { status: 'cancelled', paymentStatus: 'approved', actor: ADMIN.email },
    ]);
  });

  test('shipping twice and then delivering takes the goods off the shelf once', async () => {
    const { product, desk } = await paidOrder();
    await Promise.all([desk.moveTo('shipped'), desk.moveTo('shipped')]);
    await desk.moveTo('delivered');

    const levels = await shop.sql(
      'select on_hand::int, reserved::int from stock_levels where product_id = $1',
      product.id,
    );
    expect(levels).toEqual([{ on_hand: 7, reserved: 0 }]);
    expect((await desk.moveTo('processing')).status).toBe(409);
    expect((await desk.moveTo('cancelled')).status).toBe(409);
  });

  test('the customer sees the tracking note and no other', async () => {
    const { orderId, desk } = await paidOrder();
    expect((await desk.track('Cedo demais')).status).toBe(409);
    await desk.moveTo('processing', 'sigilo: conferir o lote');
    await Promise.all([
      desk.annotate('sigilo: paga atrasado'),
      desk.annotate('sigilo: paga atrasado'),
    ]);
    await desk.moveTo('shipped', 'Com o João');
    expect((await buyer.get(`/api/orders/${orderId}`)).body.trackingNote).toBe('Com o João');
    await desk.track('Com o José');
    await desk.moveTo('delivered', 'sigilo: cão bravo');

    const seen = await buyer.get(`/api/orders/${orderId}`);
    expect(seen.body.trackingNote).toBe('Com o José');
    expect(seen.text).not.toContain('sigilo');
    expect((await desk.read()).history.filter(({ kind }) => kind === 'note')).toHaveLength(1);
  });

  test('a tracking note takes one correction twice, but not an older tab’s', async () => {
    const { orderId, desk } = await paidOrder();
    await desk.moveTo('processing');
    await desk.moveTo('shipped', 'Com o João');
    const correct = (note: string) =>
      admin.post(`/api/admin/orders/${orderId}/tracking`, { note, seen: { note: 'Com o João' } });

    expect((await correct('Com o José')).status).toBe(200);
    expect((await correct('Com o José')).status).toBe(200);
    expect((await correct('Com a Ana')).body.error).toMatchObject({
      code: 'EDIT_CONFLICT',
      details: { current: { note: 'Com o José' } },
    });
    expect((await desk.read()).trackingNote).toBe('Com o José');
  });
});

describe('the list', () => {
  test('finds an order by number, name or phone, however they are typed', async () => {
    const customer = { ...CUSTOMER, name: 'JOÃO da Conceição', phone: '11977771234' };
    const { orderId } = await paidOrder({ customer });
    const number = `#${orderId.slice(0, 8).toUpperCase()}`;

    for (const search of [
      number,
      'conceicao joão',
      '(11) 97777-1234',
      '+55 11 977771234',
      '7777-1234',
    ]) {
      expect(await listed({ search })).toEqual([orderId]);
    }
    expect(await listed({ search: '%' })).toEqual([]);
  });

  test('sorts, pages, and knows what each order is waiting for', async () => {
    const customer = { ...CUSTOMER, name: 'Fila Única' };
    const [first, second] = [await paidOrder({ customer }), await paidOrder({ customer })];
    await first.desk.moveTo('cancelled');
    const search = 'fila unica';

    expect(await listed({ search })).toEqual([second.orderId, first.orderId]);
    expect(await listed({ search, sort: 'oldest', pageSize: '1', page: '2' })).toEqual([
      second.orderId,
    ]);
    expect(await listed({ search, status: 'cancelled' })).toEqual([first.orderId]);
    expect(await listed({ search, task: 'dispatch' })).toEqual([second.orderId]);
    expect(await listed({ search, task: 'refund' })).toEqual([first.orderId]);
    await first.desk.refund(3000);
    expect(await listed({ search, task: 'refund' })).toEqual([]);
  });
});

describe('the export', () => {
  const exported = (from: string, to: string) =>
    admin.get(`/api/admin/orders/export?from=${from}&to=${to}`);

  test('has a row an item, by the São Paulo day, and no text that is a formula', async () => {
    const { orderId } = await paidOrder({
      customer: { ...CUSTOMER, name: '=SOMA(A1;A2)', document: '012.345.678-90' },
      address: { ...ADDRESS, street: '@rua "A"' },
      notes: '+portão\nazul',
    });
    await shop.sql(`update orders set created_at = '2024-03-11T02:30:00Z' where id = $1`, orderId);

    const { text } = await exported('2024-03-10', '2024-03-10');
    const rows = Papa.parse(text, { header: true, delimiter: ';', skipEmptyLines: true }).data;
    expect(rows).toMatchObject([
      {
        Data: '10/03/2024 23:30',
        Cliente: "'=SOMA(A1;A2)",
        'CPF/CNPJ': '01234567890\t',
        Rua: `'@rua "A"`,
        Observações: "'+portão\nazul",
        Quantidade: '3',
        'Total do pedido': '30,00',
      },
    ]);
    expect((await exported('2024-03-11', '2024-03-12')).text).not.toContain('SOMA');
  });

  test('refuses a period that runs backwards', async () => {
    const { status, body } = await exported('2024-03-11', '2024-03-10');
    expect([status, body.error.message]).toEqual([400, 'A data final vem antes da inicial']);
  });
});
