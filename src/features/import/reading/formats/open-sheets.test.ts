import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { pricesIn, read, refusalOf, xlsxOf } from '#tests/support/price-lists.ts';
import { MAX_FILE_BYTES, MAX_ROWS } from '../unreadable-file.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/import/${name}`);
const HEADER = ['Código', 'Nome', 'Preço'];

describe.each(['excel-2007.xlsx', 'excel-97.xls'])('%s', (name) => {
  test('gives the reference as shown and the price as stored', () => {
    expect(read(fixture(name)).rows.slice(0, 2)).toEqual([
      {
        line: 4,
        changes: { reference: '007', name: 'Tê soldável 90º', priceCents: 113, stockOnHand: 12.5 },
      },
      {
        line: 5,
        changes: { reference: 'A2', name: 'Caixa 1000L', priceCents: 123456, stockOnHand: 3 },
      },
    ]);
  });

  test('rejects a price that the spreadsheet turned into a date', () => {
    expect(read(fixture(name)).rejected).toEqual([
      { line: 6, reason: expect.stringContaining('01/05/2026') },
    ]);
  });

  test('is refused when cut short', () => {
    expect(refusalOf(fixture(name).subarray(0, 3_000))).toBe('damaged');
  });
});

test('an .xls keeps the texts that run over several records', () => {
  const names = read(fixture('excel-97.xls'))
    .products.slice(2)
    .map((product) => product.name);
  expect(names).toEqual(
    Array.from(
      { length: 200 },
      (_, at) => `Parafuso sextavado zincado ${at % 2 ? 'Ω' : 'nº'} ${at + 1}`,
    ),
  );
});

test('an .xls from before Unicode keeps its accents', () => {
  expect(read(fixture('excel-95.xls')).products[0]).toMatchObject({
    name: 'Tê soldável 90º',
    priceCents: 113,
  });
});

test('an HTML table or Excel 2003 XML called .xls is read', () => {
  const html = `<html><table><tr><td colspan=3>Lista<tr><th>C&oacute;digo<th>Nome<th>Pre&ccedil;o
    <tr><td>007</td><td><b>Cal</b> &amp; areia</td><td>1.234,50</td></tr></table>`;
  expect(read(html).products).toEqual([
    { reference: '007', name: 'Cal & areia', priceCents: 123450 },
  ]);

  const cell = (text: string) => `<Cell><Data ss:Type="String">${text}</Data></Cell>`;
  const xml = `<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table><Row>${HEADER.map(cell).join('')}</Row>
    <Row>${cell('A1')}<Cell ss:Index="3"><Data ss:Type="Number">1.890</Data></Cell></Row></Table></Worksheet></Workbook>`;
  expect(read(xml).products).toEqual([{ reference: 'A1', priceCents: 189 }]);
});

test('a number stored in a workbook is never ambiguous', () => {
  expect(pricesIn(xlsxOf({ A: [HEADER, ['A1', 'Cal', 1.895], ['A2', 'Cap', 19.9]] }))).toEqual([
    190, 1990,
  ]);
});

test('every visible list in a workbook is read, and the other sheets are named', () => {
  const { rows, rejected, warnings } = read(
    xlsxOf(
      {
        Fornecedores: [
          ['Código', 'Nome'],
          ['F1', 'Olaria'],
        ],
        Tintas: [HEADER, ['A1', 'Fita', 9.2], ['A2', 'Lixa', 1]],
        Obra: [HEADER, ['A1', 'Fita', 9.2], ['A2', 'Lixa', 2], ['A3', 'Cal', 3]],
        Antiga: [HEADER, ['A9', 'Prego', 1]],
      },
      { hidden: 'Antiga' },
    ),
  );
  expect(rows.map((row) => `${row.sheet} ${row.changes.reference}`)).toEqual([
    'Tintas A1',
    'Tintas A2',
    'Obra A3',
  ]);
  expect(rejected).toEqual([
    { line: 3, sheet: 'Obra', reason: expect.stringContaining('3 da aba "Tintas"') },
  ]);
  expect(warnings.join()).toMatch(/"Fornecedores" não foi lida.*"Antiga" não foi lida/);
});

describe('is refused', () => {
  test.each([
    ['empty', ' \n;;\n'],
    ['no-products', 'Código;Nome;Preço\n'],
    ['no-products', 'Bom dia\nSegue a lista'],
    ['unknown-format', '%PDF-1.7\n1 0 obj'],
    ['unknown-format', gzipSync('Código;Nome;Preço\nA;Cal;1,00')],
  ])('as %s', (code, file) => {
    expect(refusalOf(file)).toBe(code);
  });

  test('when it has a password, in either kind of workbook', () => {
    // An .xls says so in a record after its first; an .xlsx, by a stream in the legacy container.
    const xls = Buffer.from(fixture('excel-97.xls'));
    xls.writeUInt16LE(0x002f, xls.indexOf(Buffer.from('090810000006', 'hex')) + 20);
    const xlsx = Buffer.from(fixture('excel-97.xls'));
    xlsx.write('EncryptionInfo\0', xlsx.indexOf('Workbook', 0, 'utf16le'), 'utf16le');
    expect([refusalOf(xls), refusalOf(xlsx)]).toEqual(['encrypted', 'encrypted']);
  });

  test('past 50 MB, packed or unpacked', () => {
    expect(refusalOf(new Uint8Array(MAX_FILE_BYTES + 1))).toBe('too-large');
    const parts = { 'xl/sharedStrings.xml': ' '.repeat(MAX_FILE_BYTES) };
    expect(refusalOf(xlsxOf({ A: [HEADER] }, { parts }))).toBe('too-large');
  }, 60_000);

  test('when a part unpacks to more than it declares', () => {
    const file = Buffer.from(xlsxOf({ A: [HEADER, ['A1', 'Cal', 1]] }));
    const lastEntry = file.lastIndexOf('PK\x01\x02');
    file.writeUInt32LE(100, lastEntry + 24);
    expect(refusalOf(file)).toBe('damaged');
  });

  test('one row past the limit, and not at it', () => {
    const lines = ['Código;Preço', ...Array.from({ length: MAX_ROWS }, (_, at) => `A${at};1`)];
    expect(read(lines).rows).toHaveLength(MAX_ROWS);
    expect(refusalOf([...lines, 'B;1'])).toBe('too-many-rows');
  }, 60_000);
});

test('a CSV that was saved again with each line in one cell is read', () => {
  const lines = ['Código,Nome,Preço', '', '007,"Cal, fina",1.50'];
  const quoted = lines.map((line) => `"${line.replaceAll('"', '""')}"`);
  for (const file of [quoted, xlsxOf({ A: lines.map((line) => [line]) })]) {
    expect(read(file).rows).toEqual([
      { line: 3, changes: { reference: '007', name: 'Cal, fina', priceCents: 150 } },
    ]);
  }
});
