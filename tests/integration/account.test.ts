import { describe, expect, test } from 'vitest';
import type { SavedAddress } from '#features/account/contracts.ts';
import type { Milestone } from '#features/orders/contracts.ts';
import { ADDRESS, CUSTOMER, orderFor, SAVED_ADDRESS, type Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const ADDRESSES = '/api/account/addresses';

describe('the profile', () => {
  const save = (customer: Client, fields: object) =>
    customer.send('PUT', '/api/account/profile', { fullName: 'Ana Prado', ...fields });

  test('takes numbers as people type them, clears blanks, and never changes the e-mail', async () => {
    const [customer, other] = [await shop.customer(), await shop.customer()];
    const typed = {
      phone: '+55 (31) 98888-0000',
      documentNumber: '12.abc.345/01de-35',
      birthDate: '1980-02-29',
    };
    expect((await save(customer, { ...typed, email: 'outro@cliente.example' })).body).toEqual({
      email: customer.credentials.email,
      fullName: 'Ana Prado',
      phone: '31988880000',
      documentNumber: '12ABC34501DE35',
      birthDate: '1980-02-29',
    });
    const blank = { phone: null, documentNumber: null, birthDate: null };
    expect((await other.get('/api/account/profile')).body).toMatchObject(blank);
    expect((await save(customer, { phone: '', birthDate: null })).body).toMatchObject(blank);
  });

  test.each([
    [{ fullName: 'Al' }, 'Nome deve ter pelo menos 3 caracteres'],
    [{ phone: '9888-0000' }, 'Telefone inválido'],
    [{ documentNumber: '529.982.247-24' }, 'CPF ou CNPJ inválido'],
    [{ birthDate: '1981-02-29' }, 'Data de nascimento inválida'],
    [{ birthDate: '2999-01-01' }, 'Data de nascimento inválida'],
  ])('refuses %j', async (fields, message) => {
    expect((await save(await shop.customer(), fields)).body.error.message).toBe(message);
  });
});

describe('addresses', () => {
  const add = (customer: Client, changes = {}) =>
    customer.post(ADDRESSES, { ...SAVED_ADDRESS, ...changes });
  const labelsIn = ({ body }: { body: SavedAddress[] }) =>
    body.map(({ label, isDefault }) => (isDefault ? `${label}*` : label));

  test('always have one default, which comes first', async () => {
    const customer = await shop.customer();
    const first = await add(customer, { address: { ...ADDRESS, complement: 'Fundos' } });
    expect(labelsIn(first)).toEqual(['Casa*']);
    expect(labelsIn(await add(customer, { label: 'Obra', isDefault: true }))).toEqual([
      'Obra*',
      'Casa',
    ]);
    expect(labelsIn(await add(customer, { label: 'Sítio' }))).toEqual(['Obra*', 'Sítio', 'Casa']);

    const home = `${ADDRESSES}/${first.body[0].id}`;
    expect(labelsIn(await customer.post(`${home}/default`))).toEqual(['Casa*', 'Sítio', 'Obra']);
    const edited = await customer.send('PUT', home, { ...SAVED_ADDRESS, label: 'Lar' });
    expect(labelsIn(edited)).toEqual(['Lar*', 'Sítio', 'Obra']);
    expect(edited.body[0].address).toEqual({ ...ADDRESS, zipCode: '30140000' });
    await customer.send('DELETE', home);
    expect(labelsIn(await customer.get(ADDRESSES))).toEqual(['Sítio*', 'Obra']);
    expect((await (await shop.customer()).get(ADDRESSES)).body).toEqual([]);
  });

  test('stop at twenty with one default, even when added at once', async () => {
    const customer = await shop.customer();
    const answers = await Promise.all(
      Array.from({ length: 22 }, () => add(customer, { isDefault: true })),
    );
    expect(answers.flatMap(({ body }) => body.error?.code ?? [])).toEqual([
      'TOO_MANY_ADDRESSES',
      'TOO_MANY_ADDRESSES',
    ]);
    expect(labelsIn(await customer.get(ADDRESSES))).toEqual(['Casa*', ...Array(19).fill('Casa')]);
  });
});

describe('orders', () => {
  test("are searched, filtered and paged among the customer's own", async () => {
    const [customer, other] = [await shop.customer(), await shop.customer()];
    const [sand, pipe] = [await shop.product({ name: 'Areia média' }), await shop.product()];
    await other.order([sand, 1]);
    const oldest = (await customer.order([sand, 1])).orderId;
    const forJoao = { ...orderFor([pipe, 1]), customer: { ...CUSTOMER, name: 'João Lima' } };
    const newest = (await customer.submit(forJoao)).body.orderId;
    await customer.post(`/api/orders/${oldest}/cancel`);

    async function found(query: Record<string, string>) {
      const { body } = await customer.get(`/api/account/orders?${new URLSearchParams(query)}`);
      return [body.total, ...body.items.map(({ id }: { id: string }) => id)];
    }
    expect(await found({})).toEqual([2, newest, oldest]);
    expect(await found({ page: '2', pageSize: '1' })).toEqual([2, oldest]);
    expect(await found({ status: 'pending' })).toEqual([1, newest]);
    expect(await found({ search: `#${oldest.slice(0, 8).toUpperCase()}` })).toEqual([1, oldest]);
    expect(await found({ search: 'JOAO' })).toEqual([1, newest]);
    expect(await found({ search: 'areia' })).toEqual([1, oldest]);
    expect(await found({ search: '%' })).toEqual([0]);
  });

  test("have a timeline without the shop's notes or names", async () => {
    const customer = await shop.customer();
    const { orderId } = await customer.order([await shop.product(), 1]);
    const desk = orderDesk(await shop.admin(), orderId);
    await desk.confirm({ note: 'Sigiloso' });
    await desk.annotate('Sigiloso');
    await desk.moveTo('shipped', 'Chega às 14h');
    await desk.refund(200);

    const { body, text } = await customer.get(`/api/orders/${orderId}`);
    expect(body.timeline.map(({ title }: Milestone) => title)).toEqual([
      'Pedido feito',
      'Pagamento confirmado',
      'Pedido enviado',
      expect.stringMatching(/^Devolução de R\$\s2,00$/),
    ]);
    expect(text).not.toMatch(/Sigiloso|Administrador|dona@/);
    expect((await customer.get('/api/account/orders')).body.items).toEqual([body]);
  });
});
