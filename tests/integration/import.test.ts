import { join } from 'node:path';
import { test as base, describe, expect } from 'vitest';
import { importCommands } from '#tests/support/import-commands.ts';
import { ENCODINGS, xlsxOf } from '#tests/support/price-lists.ts';
import { runCli, temporaryFolder } from '#tests/support/processes.ts';
import { createTestDatabase } from '#tests/support/test-database.ts';

/** An empty shop on Postgres that is not running. */
const test = base.extend<{ shop: ReturnType<typeof importCommands> }>({
  async shop({}, use) {
    const [folder, database] = [temporaryFolder(), await createTestDatabase()];
    await use(importCommands({ DATA_DIR: folder.path, DATABASE_URL: database.url }));
    await database.drop();
    folder.remove();
  },
});

const counts = (created: number, updated: number, unchanged: number) => ({
  created,
  updated,
  unchanged,
});

test('prices keep their centavos, names their inch marks, and a bad row stops no other', async ({
  shop,
}) => {
  const report = await shop.report([
    'referencia;nome;preco',
    'A1;Caixa 1000L;1.234,56',
    'A2;Joelho;0,69',
    'A3;Cimento;R$ 38,90',
    'A4;Prego;consulte',
    'B1;"Luva 3/4""; marrom";2,10',
    'B2;Cabo 2,5mm;2,47',
    'B3;Bucha 1/2" lisa;0,90',
    'B4;Cap;1,00',
  ]);
  expect(report).toEqual({
    ...counts(7, 0, 0),
    rejected: [{ line: 5, reason: 'Preço de venda: "consulte" não é um número.' }],
    warnings: [],
  });
  expect(await shop.products()).toMatchObject({
    A1: { priceCents: 123456 },
    A2: { priceCents: 69 },
    A3: { priceCents: 3890 },
    B1: { name: 'Luva 3/4"; marrom' },
    B2: { name: 'Cabo 2,5mm' },
    B3: { name: 'Bucha 1/2" lisa' },
    B4: { name: 'Cap' },
  });
});

test('a list is the same product in Windows-1252, in UTF-8 and in a workbook', async ({ shop }) => {
  const list = 'Código;Descrição;Preço\r\n007;Tê soldável 90º;1,13';
  const workbook = xlsxOf({
    A: [
      ['Código', 'Descrição', 'Preço'],
      ['007', 'Tê soldável 90º', 1.13],
    ],
  });
  expect(await shop.report(ENCODINGS['Windows-1252'](list))).toMatchObject(counts(1, 0, 0));
  expect(await shop.report(ENCODINGS['UTF-8 with a BOM'](list))).toMatchObject(counts(0, 0, 1));
  expect(await shop.report(workbook)).toMatchObject(counts(0, 0, 1));
  expect(await shop.products()).toEqual({
    '007': {
      reference: '007',
      name: 'Tê soldável 90º',
      unit: 'UN',
      category: null,
      priceCents: 113,
      costCents: null,
      stock: null,
      displayName: null,
      subcategory: null,
      brand: null,
      family: null,
      isActive: true,
      quantityPrices: [],
      weightKg: null,
    },
  });
});

test("the outcome equals the preview, which writes nothing, whatever the ERP's own ids say", async ({
  shop,
}) => {
  const header = 'ID;Código;Descrição;Preço;Preço de custo;Estoque;Categoria do produto';
  const list = [
    header,
    '901;1;Cal;12,00;8,00;5,0000;Obra>>Básicos',
    '902;2;Cap;1,00;2,00;0,0000;Obra',
  ];
  const preview = await shop.report(list, '--dry-run');
  expect(await shop.products()).toEqual({});
  expect(preview).toMatchObject({
    ...counts(2, 0, 0),
    warnings: ['Preço de venda abaixo do custo (linha 3).'],
  });
  expect(await shop.report(list)).toEqual(preview);

  const next = [header, '1;1;Cal;12,00;8,00;5,0000;OBRA', '2;2;;;;7,0000;', '3;3;Luva;2,00;;;'];
  const nextPreview = await shop.report(next, '--dry-run');
  expect(nextPreview).toMatchObject(counts(1, 1, 1));
  expect(await shop.report(next)).toEqual(nextPreview);
  expect((await shop.products())[2]).toMatchObject({
    name: 'Cap',
    priceCents: 100,
    category: 'Obra',
    stock: 7,
  });
});

test('a cost alone prices by margin, and zero is no price', async ({ shop }) => {
  const report = await shop.report(
    ['ref;nome;preco', 'A;Cal;10,00', 'B;Cap;0,00'],
    '--price',
    'cost',
  );
  expect(report.warnings.join()).toContain('novo sem preço');
  expect(await shop.products()).toMatchObject({
    A: { costCents: 1000, priceCents: 1800 },
    B: { costCents: null, priceCents: null },
  });
});

test('an ambiguous file changes nothing until a flag from its question answers it', async ({
  shop,
}) => {
  const list = ['ref;nome;preco;preco', 'A;Cap;1.890;2.000', 'B;Cal;26.990;30.000'];
  expect(await shop.run(list, '--json')).toMatchObject({
    exitCode: 3,
    stdout: '',
    stderr: expect.stringContaining('--map price=3'),
  });
  expect(await shop.run(list, '--map', 'price=3')).toMatchObject({
    exitCode: 3,
    stderr: expect.stringMatching(
      /line 2.*--decimal , +it is 1890\n.*--decimal \. +it is 1\.89\n/s,
    ),
  });
  expect(await shop.products()).toEqual({});

  await shop.report(list, '--map', 'price=3', '--decimal', '.');
  expect(await shop.products()).toMatchObject({ A: { priceCents: 189 }, B: { priceCents: 2699 } });
});

test('without --json, the report shows columns, price moves, rejections and counts', async ({
  shop,
}) => {
  await shop.report(['Código;Nome;Preço', 'A;Cal;10,00']);
  const { stdout } = await shop.run(['Código;Preço', 'A;12,50', 'B;abc']);
  expect(stdout).toContain('reference="Código" price="Preço"');
  expect(stdout).toContain('A "Cal": R$ 10,00 to R$ 12,50');
  expect(stdout).toContain('line 3: Preço de venda: "abc"');
  expect(stdout).toContain('0 created, 1 updated, 0 unchanged, 1 rejected.');
});

test('an unreadable file ends with 2 and its cause', async ({ shop }) => {
  expect(await shop.run('', '--json')).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining('it is empty'),
  });
  const missing = join(shop.save(''), '../other.csv');
  expect(await runCli(['import', missing], {})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

describe('a mistyped command says what it takes', () => {
  base.each([
    ['import', 'Give one file'],
    ['import a.csv --price venda', '"sale" or "cost"'],
    ['import a.csv --map preco=2', 'the fields are reference, name'],
    ['export orders', 'alicerce export products'],
  ])('%s', async (command, words) => {
    expect(await runCli(command.split(' '), {})).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(words),
    });
  });
});
