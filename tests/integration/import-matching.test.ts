import { describe, expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { importCommands } from '#tests/support/import-commands.ts';
import { importDesk, photoOf } from '#tests/support/import-desk.ts';
import { read } from '#tests/support/price-lists.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const desk = importDesk(admin);
const commands = importCommands(shop.variables);

const stored = (...references: string[]) =>
  shop.sql(
    `select p.reference, p.name, price_cents::int as price, is_active, image_url, f.name as family
     from products p left join families f on f.id = family_id
     where p.reference = any($1) order by p.reference`,
    references,
  );

describe('a list with no codes of the shop', () => {
  test('is matched by barcode, and leaves references and names alone', async () => {
    await desk.run([
      'Código;Nome;EAN;Preço',
      'TOR-1;Torneira de jardim;7890000000048;20,00',
      'SIF-1;Sifão simples;7890000000055;9,00',
      'LUV-1;Luva;7890000000062;1,00',
      'LUV-2;Luva avulsa;7890000000062;1,00',
    ]);
    const { id, preview, apply } = await desk.stage([
      'EAN;Descrição;Preço',
      '7890000000048;TORNEIRA JARDIM;24,00',
      '07890000000055;SIFAO SIMPLES;11,00',
      '7890000000062;LUVA;2,00',
    ]);
    expect(preview).toMatchObject({
      created: 0,
      updated: 2,
      rejected: [{ line: 4, reason: expect.stringContaining('"LUV-1" e "LUV-2"') }],
    });
    expect((await apply()).body).toEqual({ isApplied: true, preview });
    await desk.sendPhotos(id, [await photoOf('red'), '7890000000048']);
    expect(await stored('SIF-1', 'TOR-1')).toMatchObject([
      { name: 'Sifão simples', price: 1100 },
      { name: 'Torneira de jardim', price: 2400, image_url: expect.any(String) },
    ]);
  });

  test('is matched by name when it is keyed on its names', async () => {
    await shop.product({ reference: 'PA-1', name: 'Pá de bico', priceCents: 3000 });
    const { rows } = read(['Produto;Preço', 'PA DE BICO;35,00', 'Enxada;40,00'], {
      columns: { reference: '1' },
    });
    const id = await desk.announce(2);
    await desk.send(id, 0, rows);
    await desk.apply(id, (await desk.preview(id)).body.fingerprint);
    expect(await stored('Enxada', 'PA-1')).toMatchObject([
      { name: 'Enxada', is_active: true },
      { name: 'Pá de bico', price: 3500 },
    ]);
  });
});

test('references that look like existing ones are pointed out, and updated only when asked', async () => {
  const header = 'Código;Nome;Preço;EAN';
  await desk.run([
    header,
    '00123;Dobradiça;7,00;',
    'ABC-10;Cadeado;20,00;',
    'RAL-1;Ralo;5,00;7890000000079',
  ]);
  const list = [
    header,
    '123;Dobradiça;8,00;',
    'abc-10;Cadeado;26,00;',
    'F-77;Ralo;6,00;7890000000079',
  ];

  expect((await desk.stage(list)).preview).toMatchObject({
    created: 3,
    warnings: [expect.stringMatching(/parece já existir.*3 linhas/)],
    lookAlikes: { count: 3, examples: [{ given: '123', reference: '00123' }, {}, {}] },
  });
  expect((await commands.run(list, '--dry-run')).stderr).toContain('--update-similar');
  expect(await commands.report(list, '--update-similar')).toMatchObject({ created: 0, updated: 3 });
  expect(await stored('00123', 'ABC-10', 'RAL-1')).toMatchObject([
    { price: 800 },
    { price: 2600 },
    { price: 600 },
  ]);

  const both = [header, '00123;Dobradiça;8,00;', '123;Outra coisa;1,00;'];
  expect((await desk.stage(both, { updatesLookAlikes: true })).preview).toMatchObject({
    created: 1,
    warnings: [],
  });

  const lookUp = async (reference: string) =>
    (await admin.get(`/api/admin/products/look-alike?reference=${reference}`)).body.product;
  expect(await lookUp('abc10')).toMatchObject({ reference: 'ABC-10', name: 'Cadeado' });
  expect([await lookUp('1230'), await lookUp('00123')]).toEqual([null, null]);
});

describe('a parent', () => {
  const header = 'Código;Descrição;Unidade;Preço;Código Pai';

  test('names a family, which keeps its variants’ names and goes with the undo', async () => {
    const first = await desk.run([
      header,
      'PAI-20;Pincel chato;UN;4,00;',
      '21;Largura:1pol;UN;4,00;PAI-20',
    ]);
    const second = await desk.run([
      header,
      '21;Largura:1pol;UN;4,50;PAI-20',
      '22;Largura:4pol;UN;21,00;PAI-20',
    ]);
    expect(await stored('21', '22', 'PAI-20')).toMatchObject([
      { name: 'Pincel chato - Largura:1pol', price: 450, family: 'Pincel chato' },
      { name: 'Pincel chato - Largura:4pol', price: 2100, family: 'Pincel chato' },
    ]);
    const exported = await commands.products();
    expect(exported[21].family).toEqual(expect.any(String));
    expect(exported[22].family).toBe(exported[21].family);
    expect(
      (await desk.stage(['Código;Nome;Preço', 'PAI-20;Pincel chato;4,00'])).preview,
    ).toMatchObject({
      created: 0,
      rejected: [{ reason: expect.stringContaining('produto pai') }],
    });

    await desk.undo(first);
    await desk.undo(second);
    expect(await stored('21', '22')).toEqual([]);
    expect(await shop.sql(`select from families where reference = 'PAI-20'`)).toEqual([]);
  });

  test('that is on sale as a product is archived, until the undo', async () => {
    await shop.product({ reference: 'PAI-30', name: 'Trena', priceCents: 1200 });
    const id = await desk.run([header, '31;Comprimento:3m;UN;12,00;PAI-30']);
    expect(await stored('31', 'PAI-30')).toMatchObject([
      { name: 'Trena - Comprimento:3m', family: 'Trena' },
      { is_active: false },
    ]);
    await desk.undo(id);
    expect(await stored('31', 'PAI-30')).toMatchObject([{ reference: 'PAI-30', is_active: true }]);
  });

  test('that nobody knows leaves a new variant off sale, for want of a name', async () => {
    await desk.run([header, '41;Cor:Azul;UN;9,00;PAI-40']);
    expect(await stored('41')).toMatchObject([{ is_active: false }]);
  });
});
