import { expect, test } from 'vitest';
import { ADDRESS, SAVED_ADDRESS } from '#tests/support/client.ts';
import { NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const DELIVERY = '/api/admin/delivery';
const ADDRESSES = '/api/account/addresses';
const SYNONYMS = '/api/admin/search/synonyms';
const CATEGORIES = '/api/admin/categories';
const PRODUCTS = '/api/admin/products';

const freshKey = () => ({ 'Idempotency-Key': crypto.randomUUID() });

async function countIn(path: string): Promise<number> {
  const { body } = await admin.get(path);
  return (body.zones ?? body.items ?? body).length;
}

test.each([
  [`${DELIVERY}/zones`, DELIVERY, NEARBY, { feeCents: 1 }],
  [CATEGORIES, CATEGORIES, { name: 'Telhas', parentId: null }, { name: 'Calhas' }],
  [SYNONYMS, SYNONYMS, { names: ['jerica', 'carriola'] }, { names: ['jerica', 'girica'] }],
  [PRODUCTS, PRODUCTS, { reference: 'T1', name: 'Telha', priceCents: 900 }, { reference: 'T2' }],
  [ADDRESSES, ADDRESSES, SAVED_ADDRESS, { label: 'Obra' }],
])('%s creates once for one key', async (path, list, body, otherwise) => {
  const [key, before] = [freshKey(), await countIn(list)];
  const [first, twin] = await Promise.all([1, 2].map(() => admin.post(path, body, key)));
  expect(first?.status).toBeLessThan(300);
  expect([twin?.status, twin?.body]).toEqual([first?.status, first?.body]);

  const altered = await admin.post(path, { ...body, ...otherwise }, key);
  expect(altered.body.error.code).toBe('KEY_REUSED');
  expect(await countIn(list)).toBe(before + 1);
});

test('a refusal leaves its key unspent, and a key belongs to whoever sent it', async () => {
  const key = freshKey();
  await admin.post(CATEGORIES, { name: 'Forros', parentId: null });
  expect((await admin.post(CATEGORIES, { name: 'Forros', parentId: null }, key)).status).toBe(409);
  expect((await admin.post(CATEGORIES, { name: 'Gesso', parentId: null }, key)).status).toBe(201);

  for (const customer of [await shop.visitor().signUp(), await shop.visitor().signUp()]) {
    expect((await customer.post(ADDRESSES, SAVED_ADDRESS, key)).body).toHaveLength(1);
  }
});

test('an older tab of Entrega saves only what it changed, and is told of a clash', async () => {
  const save = (body: object) => admin.post(`${DELIVERY}/settings`, body);
  await save(PICKUP);
  await save({ ...PICKUP, pickupLeadDays: 3 });

  const merged = await save({ ...PICKUP, worksSaturdays: true, seen: PICKUP });
  expect(merged.body).toMatchObject({ worksSaturdays: true, pickupLeadDays: 3 });

  const clash = await save({ ...PICKUP, pickupLeadDays: 2, seen: PICKUP });
  expect(clash.body.error).toMatchObject({
    code: 'EDIT_CONFLICT',
    details: {
      current: { pickupLeadDays: 3 },
      lines: [{ label: 'Prazo da retirada (dias úteis)', text: '3' }],
    },
  });
  const seen = { ...PICKUP, ...clash.body.error.details.current };
  const replaced = await save({ ...PICKUP, pickupLeadDays: 2, seen });
  expect(replaced.body).toMatchObject({ worksSaturdays: true, pickupLeadDays: 2 });
});

const area = (...neighborhoods: string[]) => ({ area: { ...NEARBY.area, neighborhoods } });
const at = (number: string) => ({ address: { ...ADDRESS, number } });

test.each([
  {
    form: 'zone',
    method: 'POST',
    open: async () => {
      const seen = (await admin.post(`${DELIVERY}/zones`, NEARBY)).body.zones.at(-1);
      return { path: `${DELIVERY}/zones/${seen.id}`, seen };
    },
    edits: [area('Savassi'), area('Lourdes')],
  },
  {
    form: 'category',
    method: 'PUT',
    open: async () => {
      const seen = (await admin.post(CATEGORIES, { name: 'Pisos', parentId: null })).body;
      return { path: `${CATEGORIES}/${seen.id}`, seen };
    },
    edits: [{ name: 'Cerâmicas' }, { name: 'Porcelanatos' }],
  },
  {
    form: 'synonyms',
    method: 'PUT',
    open: async () => {
      const seen = (await admin.post(SYNONYMS, { names: ['bacia', 'vaso'] })).body;
      return { path: `${SYNONYMS}/${seen.id}`, seen };
    },
    edits: [{ names: ['bacia', 'vaso', 'privada'] }, { names: ['bacia', 'louça'] }],
  },
  {
    form: 'address',
    method: 'PUT',
    open: async () => {
      const seen = (await admin.post(ADDRESSES, SAVED_ADDRESS)).body[0];
      return { path: `${ADDRESSES}/${seen.id}`, seen };
    },
    edits: [at('41'), at('42')],
  },
  {
    form: 'profile',
    method: 'PUT',
    open: async () => {
      const path = '/api/account/profile';
      const profile = { fullName: 'Dona Rosa', phone: '31988880000' };
      await admin.send('PUT', path, profile);
      return { path, seen: profile };
    },
    edits: [{ fullName: 'Rosa Lima' }, { fullName: 'Rosa Melo' }],
  },
])('the $form form takes one edit twice, but not a rival', async ({ method, open, edits }) => {
  const { path, seen } = await open();
  const [mine, theirs] = edits;
  const save = (edit?: object) => admin.send(method, path, { ...seen, ...edit, seen });

  expect([(await save(mine)).status, (await save(mine)).status]).toEqual([200, 200]);
  const { error } = (await save(theirs)).body;
  expect(error.code).toBe('EDIT_CONFLICT');
  expect(error.details.lines).toHaveLength(1);
  expect((await admin.send(method, path, { ...seen, ...theirs })).status).toBe(200);
});
