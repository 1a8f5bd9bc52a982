import { beforeEach, describe, expect, test } from 'vitest';
import type { ReviewGroup } from '#features/tidy/contracts.ts';
import { addDays, dayOf } from '#lib/dates.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { runCli } from '#tests/support/processes.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const desk = importDesk(admin);
const commands = importCommands(shop.variables);
const nextWeek = addDays(dayOf(new Date()), 7);

beforeEach(async () => {
  await shop.sql(
    'truncate products, categories, families, imports, tidy_group_choices, tidy_spellings cascade',
  );
});

async function catalogue() {
  const rows = await shop.sql(`
    select p.id, p.reference, p.name, display_name as shown, brand, pricing, c.name as category,
      s.name as subcategory, f.name as family, price_cents::int as price, cost_cents::int as cost,
      offer_price_cents::int as offer, quantity_prices as tiers, is_demo
    from products p
    left join categories c on c.id = category_id left join categories s on s.id = subcategory_id
    left join families f on f.id = family_id`);
  return Object.fromEntries(rows.map((row) => [row.reference, row]));
}

const lastAudited = async () => (await admin.get('/api/admin/audit')).body.items[0];

describe('Arrumar catálogo', () => {
  const LIST = [
    'referencia;nome;preco',
    'J20;JOELHO 90 PVC SOLDAVEL 20MM TIGRE;1,00',
    'J25;JOELHO 90 PVC SOLDAVEL 25MM TIGRE;1,50',
    'J32;JOELHO 90 PVC SOLDAVEL 32MM TIGRE;3,00',
    'REG;REG. GAVETA 3/4 DOCOL;40,00',
    'CIM;CIMENTO CP II 50KG VOTORAN;36,90',
  ];
  const NEW_ROW = 'J40;JOELHO 90 PVC SOLDAVEL 40MM TIGRE;6,00';
  const tidy = async (...flags: string[]) =>
    JSON.parse((await runCli(['tidy', '--json', ...flags], shop.variables)).stdout);

  async function openReview() {
    const { id } = (await admin.post('/api/import/tidy')).body;
    const post = (step: string, body?: object) =>
      admin.post(`/api/import/tidy/${id}/${step}`, body);
    async function groupOf(kind: string, search: string): Promise<ReviewGroup> {
      const query = new URLSearchParams({ kind, search });
      return (await admin.get(`/api/import/tidy/${id}/groups?${query}`)).body.items[0];
    }
    return { id, post, groupOf };
  }

  test('applies once what was ticked and corrected, keeps the imported names, and is undone', async () => {
    await desk.run(LIST);
    const before = await catalogue();
    const { id, post, groupOf } = await openReview();
    const at = async (kind: string, search: string) => (await groupOf(kind, search)).position;
    await post('corrections', {
      position: await at('brand', 'tigre'),
      kind: 'brand',
      text: 'Tigre S.A.',
    });
    await post('corrections', {
      position: await at('category', 'cimento'),
      kind: 'category',
      text: 'Obra',
      subcategory: 'Sacos',
    });
    await post('corrections', {
      position: await at('family', 'joelho'),
      kind: 'family',
      text: 'Joelho Marrom',
    });
    await post('members', {
      position: await at('name', 'cimento'),
      productId: before.CIM.id,
      isTicked: true,
      displayName: 'Cimento 50 kg',
    });
    await post('members', {
      position: await at('family', 'joelho'),
      productId: before.J32.id,
      isTicked: false,
    });
    await post('ticks', { positions: [await at('brand', 'docol')], isTicked: false });
    expect(await catalogue()).toEqual(before);

    const [first, second] = await Promise.all([post('apply'), post('apply')]);
    expect([first.body.updated, second.body]).toEqual([5, first.body]);
    expect(await catalogue()).toMatchObject({
      J20: {
        name: before.J20.name,
        shown: expect.stringContaining('Soldável'),
        brand: 'Tigre S.A.',
        family: 'Joelho Marrom',
      },
      J32: { brand: 'Tigre S.A.', family: null },
      REG: { brand: null },
      CIM: { shown: 'Cimento 50 kg', category: 'Obra', subcategory: 'Sacos' },
    });
    expect(await shop.sql('select reference from families')).toEqual([{ reference: null }]);
    expect(await desk.history()).toMatchObject([
      { id, kind: 'tidy', canUndo: true },
      { kind: 'file' },
    ]);
    expect((await post('ticks', { positions: [0], isTicked: true })).body.error.code).toBe(
      'TIDY_OUTDATED',
    );

    expect((await desk.undo(id)).body).toMatchObject({ restored: 5, keptCount: 0 });
    expect(await catalogue()).toEqual(before);
    expect(await shop.sql('select id from categories union select id from families')).toEqual([]);
    expect(await lastAudited()).toMatchObject({ action: 'tidy.undone' });
  });

  test('a corrected word is written so in every name, and in the next review', async () => {
    await desk.run(LIST);
    const { post, groupOf } = await openReview();
    await post('corrections', {
      position: (await groupOf('name', 'gaveta')).position,
      kind: 'name',
      text: 'Registrão',
    });
    await tidy();
    expect((await catalogue()).REG.shown).toMatch(/^Registrão /);
  });

  test('leaves alone a product that changed during the review', async () => {
    await desk.run(LIST);
    const { post } = await openReview();
    await shop.product({ reference: 'J20', name: 'LUVA 50MM' });
    await shop.product({ reference: 'REG', brand: 'Deca' });
    await shop.product({ reference: 'CIM', priceCents: 4000 });

    const { updated, warnings } = (await post('apply')).body;
    expect([updated, warnings]).toEqual([3, [expect.stringMatching(/mudou depois.*2 produtos/)]]);
    expect(await catalogue()).toMatchObject({
      J20: { shown: null, family: null },
      REG: { brand: 'Deca' },
      CIM: { price: 4000, brand: 'Votorantim' },
    });
  });

  test('the next import keeps what was tidied and offers its new rows, but nothing refused', async () => {
    await desk.run(LIST);
    const { post, groupOf } = await openReview();
    await post('ticks', {
      positions: [(await groupOf('brand', 'tigre')).position],
      isTicked: false,
    });
    await post('apply');
    const tidied = await catalogue();

    await desk.run([
      'referencia;nome;preco;categoria;marca',
      ...[...LIST.slice(1), NEW_ROW].map((row) => `${row};;`),
    ]);
    await desk.run(['referencia;categoria', `J20;${tidied.J20.category.toUpperCase()}`]);
    expect(await catalogue()).toMatchObject(tidied);
    expect(await (await openReview()).groupOf('brand', 'tigre')).toMatchObject({
      standing: 'refused',
      size: 4,
      ticked: 0,
    });

    const rehearsed = await tidy('--dry-run');
    expect(rehearsed).toMatchObject({
      updated: 1,
      names: 1,
      categories: 1,
      brands: 0,
      families: 1,
    });
    expect((await catalogue()).J40.shown).toBeNull();
    expect(await tidy()).toEqual(rehearsed);
    expect((await catalogue()).J40).toMatchObject({ brand: null, family: tidied.J20.family });
    expect((await tidy()).updated).toBe(0);
  });

  test('leaves alone a product whose family was dissolved during the review', async () => {
    await desk.run(LIST);
    await tidy();
    await desk.run(['referencia;nome;preco', NEW_ROW]);
    const { post } = await openReview();
    await shop.sql('update products set family_id = null');
    await shop.sql('delete from families');
    expect((await post('apply')).body).toMatchObject({
      updated: 0,
      warnings: [expect.stringContaining('não existe mais')],
    });
  });

  test('does not put back a product that the owner took out of its family', async () => {
    await desk.run(LIST);
    await tidy();
    const [{ id }] = await shop.sql('select id from families');
    const productIds = [(await catalogue()).J32.id];
    await admin.send('DELETE', `/api/admin/families/${id}/members`, { productIds });
    await desk.run(['referencia;nome;preco', NEW_ROW]);
    await tidy();
    const { J20, J32, J40 } = await catalogue();
    expect([J32.family, J40.family]).toEqual([null, J20.family]);
  });

  test('a category or a brand that a later file names wins', async () => {
    await desk.run(LIST);
    await tidy();
    await desk.run(['referencia;categoria;marca', 'CIM;Pesados;Itaú']);
    expect((await catalogue()).CIM).toMatchObject({
      category: 'Pesados',
      brand: 'Itaú',
      shown: expect.stringMatching(/^Cimento/),
    });
  });

  test('undoing the import removes its products though tidied, with what the tidying made', async () => {
    const id = await desk.run(LIST);
    await tidy();
    expect((await desk.undo(id)).body).toMatchObject({ removed: 5, keptCount: 0 });
    expect(await shop.sql('select id from categories union select id from families')).toEqual([]);
    expect((await desk.undo((await desk.history())[0].id)).body).toMatchObject({ restored: 0 });
  });
});

describe('a bulk change', () => {
  const LIST = [
    'referencia;nome;custo;preco;marca;preco atacado;qtd atacado',
    'FIXO;Cimento;30,00;36,90;Forte;34,00;10',
    'MARGEM;Cal;10,00;;Forte;;',
    'SEM;Areia;;;Forte;;',
    'OUTRA;Brita;;100,00;Fraca;;',
  ];
  const everyForte = { filter: { brand: 'forte' } };
  const rise = { action: 'price', basisPoints: 1000, rounding: 'dime' };

  async function stage(target: object, change: object) {
    const { id, warnings } = (await admin.post('/api/import/bulk', { target, change })).body;
    const preview = (await desk.preview(id)).body;
    const apply = () => desk.apply(id, preview.fingerprint);
    return { id, preview, warnings: [...preview.warnings, ...warnings].join(' '), apply };
  }

  test('raises every result of a filter once, is audited, and is undone', async () => {
    await desk.run(LIST);
    await shop.sql('update products set is_demo = true');
    const before = await catalogue();
    expect((await admin.get('/api/admin/products?brand=forte')).body.total).toBe(3);
    const { id, warnings, apply } = await stage(everyForte, rise);
    expect(warnings).toMatch(/sem preço.*produto SEM.*preço fixo.*produto MARGEM/);

    await Promise.all([apply(), apply()]);
    expect(await catalogue()).toMatchObject({
      FIXO: { price: 4060, tiers: [{ fromQuantity: 10, unitPriceCents: 3740 }], is_demo: true },
      MARGEM: { price: 1980, pricing: 'fixed' },
      OUTRA: { price: 10_000 },
    });
    expect(await lastAudited()).toMatchObject({
      action: 'bulk.applied',
      subjectName: 'Aumento de 10% no preço',
    });
    await desk.undo(id);
    expect(await catalogue()).toEqual(before);
  });

  test('a new cost moves the prices that follow the margin, and warns of those left below it', async () => {
    await desk.run(LIST);
    const { warnings, apply } = await stage(everyForte, {
      ...rise,
      action: 'cost',
      basisPoints: 5000,
    });
    expect(warnings).toContain('Preço de venda abaixo do custo (produto FIXO)');
    await apply();
    expect(await catalogue()).toMatchObject({
      FIXO: { cost: 4500, price: 3690 },
      MARGEM: { cost: 1500, price: 2400 },
    });
  });

  test('never overwrites a price that changed after the preview', async () => {
    await desk.run(LIST);
    const { id, apply } = await stage(everyForte, rise);
    await shop.product({ reference: 'FIXO', priceCents: 5000 });
    const { isApplied, preview } = (await apply()).body;
    expect([isApplied, preview.updated]).toEqual([false, 1]);
    await desk.apply(id, preview.fingerprint);
    expect(await catalogue()).toMatchObject({ FIXO: { price: 5000 }, MARGEM: { price: 1980 } });
  });

  test('starts a dated offer, and sets a brand and a category', async () => {
    const imported = await desk.run(LIST);
    const { FIXO } = await catalogue();
    const target = { ids: [FIXO.id] };
    const offer = {
      action: 'offer',
      discountBasisPoints: 2000,
      rounding: 'cent',
      lastDay: nextWeek,
    };
    const past = await admin.post('/api/import/bulk', {
      target,
      change: { ...offer, lastDay: '2020-01-01' },
    });
    expect(past.status).toBe(400);

    const staged = await stage(target, offer);
    expect(staged.preview.examples.updated[0].facts[0].to).toMatch(/29,52 .*normal R\$.36,90/);
    expect(staged.warnings).toContain('Oferta em vigor abaixo do custo');
    await staged.apply();
    const placeId = (await admin.post('/api/admin/categories', { name: 'Obra', parentId: null }))
      .body.id;
    await (await stage(target, { action: 'category', placeId })).apply();
    await (await stage(target, { action: 'brand', brand: 'Itaú' })).apply();
    expect((await admin.get(`/api/admin/products/${FIXO.id}`)).body).toMatchObject({
      offerPriceCents: 2952,
      offerLastDay: nextWeek,
      categoryName: 'Obra',
      brand: 'Itaú',
    });

    // As any edit does, it keeps the product from going with the import that made it.
    expect((await desk.undo(imported)).body).toMatchObject({ removed: 3, keptCount: 1 });
    expect((await desk.undo(staged.id)).body).toMatchObject({ removed: 0, restored: 1 });
  });
});

test('a file’s offers are imported only when asked for, each time', async () => {
  const listAt = (offer: string) => [
    'referencia;nome;preco;preco promocional',
    `CAL;Cal;20,00;${offer}`,
  ];
  await commands.report(listAt('15,00'));
  expect((await catalogue()).CAL.offer).toBeNull();
  await commands.report(listAt('15,00'), '--offers-until', nextWeek);
  await commands.report(listAt('12,00'));
  expect((await catalogue()).CAL).toMatchObject({ price: 2000, offer: 1500 });
});
