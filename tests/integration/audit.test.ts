import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { recountSales } from '#features/search/server/recount-sales.ts';
import { formatMoney } from '#lib/money.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { staffRoutes } from '#tests/support/served-routes.ts';
import { ADMIN } from '#tests/support/shop.ts';
import { auditedRoutes, unaudited } from './route-audit.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const adminId = (await admin.get('/api/auth/viewer')).body.viewer.id;
const audited = auditedRoutes(shop, admin);

const log = async (query = '') => (await admin.get(`/api/admin/audit?${query}`)).body;
const latest = async (query = '') => (await log(query)).items[0];
const editProduct = (id: string, changes: object, seen: object) =>
  admin.send('PATCH', `/api/admin/products/${id}`, { changes, seen });

/** A digest of each table, but for those that background work drains. */
const everyTable = () =>
  shop.sql(`
    select tablename, md5(query_to_xml(format('select t::text from %I t order by 1', tablename), true, false, '')::text)
    from pg_tables where schemaname = 'public' and tablename not in ('page_purges', 'mail_outbox', 'backup_attempt', 'chore_turns') order by 1`);

/** Runs a request while the database takes no entry. */
async function withLogRefusing<Result>(call: () => Promise<Result>) {
  await shop.sql('alter table audit_entries add constraint refusing check (false) not valid');
  return call().finally(() => shop.sql('alter table audit_entries drop constraint refusing'));
}

describe('every admin route', () => {
  test('that changes something is audited, or says why not', () => {
    const isChange = (route: string) => !route.startsWith('GET');
    const listed = [...Object.keys(audited), ...Object.keys(unaudited)];

    expect(listed.filter(isChange).sort()).toEqual(staffRoutes.filter(isChange).sort());
    expect(staffRoutes.filter((route) => route.includes('/audit') && isChange(route))).toEqual([]);
  });

  test.each(Object.entries(audited))(
    '%s happens with its entry, or not at all',
    async (_, [action, prepare]) => {
      const call = await prepare();
      // Done now, so that the shop's own sweep finds nothing to change meanwhile.
      await recountSales(shop.db);
      const [tables, { total }] = [await everyTable(), await log()];
      expect((await withLogRefusing(call)).status).toBe(500);
      expect(await everyTable()).toEqual(tables);

      expect((await call()).status).toBeLessThan(300);
      const after = await log();
      expect([after.total, after.items[0]]).toMatchObject([
        total + 1,
        { action, actorName: ADMIN.email },
      ]);
    },
  );

  test('has kept customers’ details and secrets out of the log', async () => {
    const stored = JSON.stringify(await shop.sql('select * from audit_entries'));
    expect(stored).toContain('order.note_added');
    expect(stored).not.toMatch(/Ana|Prado|@|98888|Ipê|nova-senha|scrypt/);
  });

  test.each([
    ['settings.edited', [{ label: 'Razão social', before: null, after: 'Obra Ltda' }]],
    [
      'margins.edited',
      [
        { label: 'Faixa 4: margem (%)', before: '35', after: '37,5' },
        { label: 'Preços recalculados', after: '0' },
      ],
    ],
    ['access.role_changed', [{ label: 'Acesso', before: 'Cliente', after: 'Dono' }]],
    ['zone.edited', [{ label: 'Frete', before: formatMoney(0), after: formatMoney(1500) }]],
    ['order.refunded', [{ label: 'Reembolsado', before: formatMoney(0), after: formatMoney(300) }]],
    ['page.edited', [{ label: 'Conteúdo (Markdown)' }]],
  ])('has told what %s changed', async (action, details) => {
    expect(await shop.sql('select details from audit_entries where action = $1', action)).toEqual([
      { details },
    ]);
  });
});

test('a product’s entry has its stock, and the price that a new cost gave it, before and after', async () => {
  const { id } = await shop.product({
    reference: 'CIM',
    name: 'Cimento Itaú',
    costCents: 1000,
    stockOnHand: 5,
  });
  await editProduct(
    id,
    { costCents: 2000, stockOnHand: 1200 },
    { costCents: 1000, stockOnHand: 5 },
  );
  await admin.send('DELETE', `/api/admin/products/${id}`);

  const { items } = await log('search=itau+cim');
  expect(items).toMatchObject([
    { action: 'product.deleted' },
    { subjectId: id, subjectName: 'Cimento Itaú (CIM)' },
  ]);
  expect(items[1].details).toEqual([
    { label: 'Preço de custo', before: formatMoney(1000), after: formatMoney(2000) },
    { label: 'Preço de venda', before: formatMoney(1800), after: formatMoney(3200) },
    { label: 'Quantidade em estoque', before: '5', after: '1.200' },
  ]);
});

test('what is refused, rolled back, repeated or no change leaves no entry', async () => {
  await shop.sql('delete from delivery_zones');
  await shop.sql('delete from user_roles where user_id <> $1', adminId);
  const product = await shop.product();
  const desk = orderDesk(admin, (await (await shop.customer()).order([product, 1])).orderId);
  await desk.confirm();
  const staged = await importDesk(admin).stage([
    'referencia;preco de venda',
    `${product.reference};12,00`,
  ]);
  await shop.product({ reference: product.reference, priceCents: 1100 });
  const { total } = await log();

  expect((await staged.apply()).body.isApplied).toBe(false);
  const answers = [
    await editProduct(product.id, { offerPriceCents: 5000 }, { offerPriceCents: null }),
    await admin.post(`/api/admin/customers/${adminId}/role`, { isAdmin: false }),
    await admin.get(`/api/admin/customers/${crypto.randomUUID()}/export`),
    await admin.post(`/api/admin/customers/${adminId}/role`, { isAdmin: true }),
    await editProduct(product.id, { priceCents: 1100 }, { priceCents: 1100 }),
    await desk.confirm(),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 409, 404, 200, 200, 200]);
  expect((await log()).total).toBe(total);
});

test('a former admin who is anonymised loses their name in old entries', async () => {
  const { email, password } = { email: 'caio@loja.example', password: 'senha-do-caio-123' };
  const clerk = await shop.visitor().signUp(email, password);
  const { id } = (await clerk.get('/api/auth/viewer')).body.viewer;
  await admin.post(`/api/admin/customers/${id}/role`, { isAdmin: true });
  await clerk.get(`/api/admin/customers/${id}/export`);
  expect(await log(`actor=${id}`)).toMatchObject({
    total: 1,
    items: [{ actorName: email, subjectName: email }],
  });
  expect((await log('search=caio')).total).toBe(2);

  await admin.post(`/api/admin/customers/${id}/role`, { isAdmin: false });
  await admin.post(`/api/admin/customers/${id}/anonymise`);
  const name = 'Cliente anonimizado';
  expect(await latest(`actor=${id}`)).toMatchObject({ actorName: name, subjectName: name });
  expect((await log('search=caio')).total).toBe(0);
  const actors: { name: string }[] = (await admin.get('/api/admin/audit/actors')).body.items;
  // The ERP's keys are listed beside the people.
  expect(actors.filter((actor) => !actor.name.startsWith('Chave '))).toEqual([
    { id, name },
    { id: adminId, name: ADMIN.email },
  ]);
});

test('an import from the command line is recorded, with its price moves', async () => {
  await shop.product({ reference: 'AREIA', name: 'Areia', priceCents: 1000 });
  const file = join(shop.dataDir, 'tabela.csv');
  writeFileSync(file, 'referencia;preco de venda\nAREIA;12,50\n');
  await shop.cli('import', file);

  expect((await log('actor=cli')).items).toMatchObject([
    {
      action: 'import.applied',
      actorName: null,
      subjectName: 'tabela.csv',
      details: [
        { label: 'Produtos novos', after: '0' },
        { label: 'Produtos alterados', after: '1' },
        { label: 'Preço de Areia (AREIA)', before: formatMoney(1000), after: formatMoney(1250) },
      ],
    },
    {
      action: 'access.admin_appointed',
      subjectName: ADMIN.email,
      details: [{ label: 'Acesso', after: 'Dono' }],
    },
  ]);
});

test('an admin’s new password is recorded, however it is set, and a customer’s is not', async () => {
  const clerk = await shop.customer();
  const { id, customerId } = await clerk.viewer();
  const password = 'senha-do-balcao-123';
  async function renewBothWays() {
    const { url } = (await admin.post(`/api/admin/customers/${customerId}/recovery-link`)).body;
    await clerk.post('/api/auth/recovery/reset', { token: new URL(url).hash.slice(1), password });
    await clerk.signIn({ ...clerk.credentials, password });
    await clerk.post('/api/auth/password', { currentPassword: password, password });
    return (await log(`actor=${id}`)).items;
  }

  expect(await renewBothWays()).toEqual([]);
  await admin.post(`/api/admin/customers/${customerId}/role`, { isAdmin: true });
  expect(await renewBothWays()).toMatchObject([
    { action: 'access.password_changed' },
    { action: 'access.password_reset' },
  ]);
});

test('the log is paged, and filtered by subject and by the shop’s own days', async () => {
  await shop.sql(`
    insert into audit_entries (actor_kind, action, details, created_at) values
      ('command', 'shop.rebuilt', '[]', '2024-03-10T02:59Z'), ('command', 'product.created', '[]', '2024-03-10T03:00Z'),
      ('command', 'zone.created', '[]', '2024-03-11T02:59Z'), ('command', 'page.edited', '[]', '2024-03-11T03:00Z')`);
  const found = async (query: string) => {
    const { total, items } = await log(`from=2024-03-10&to=2024-03-10&${query}`);
    return [total, ...items.map(({ action }: { action: string }) => action)];
  };

  expect(await found('')).toEqual([2, 'zone.created', 'product.created']);
  expect(await found('pageSize=1&page=2')).toEqual([2, 'product.created']);
  expect(await found('area=shop')).toEqual([1, 'zone.created']);
});
