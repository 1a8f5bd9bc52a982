import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { read, refusalOf, xlsxOf } from '#tests/support/price-lists.ts';

const HEADER = ['Código', 'Marca', 'Custo', 'Preço', 'Estoque'];
const each = <Item>(items: Item[], write: (item: Item, at: number) => string) =>
  items.map(write).join('');

function odsOf(rows: string[], parts = {}) {
  const content = `<office:document-content><office:body><office:spreadsheet><table:table table:name="P">${rows.join('')}</table:table></office:spreadsheet></office:body></office:document-content>`;
  return zipSync({ 'content.xml': strToU8(content), ...parts });
}
const odsRow = (cells: string, attributes = '') =>
  `<table:table-row ${attributes}>${cells}</table:table-row>`;
const odsCell = (text: string, attributes = '') =>
  `<table:table-cell ${attributes}><text:p>${text}</text:p></table:table-cell>`;
const odsCells = (...texts: string[]) => each(texts, (text) => odsCell(text));

const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
function xlsxWith(rows: string[], { after = '', strings = '' } = {}) {
  const sheet = `<worksheet><sheetData>${each(rows, (cells) => `<row>${cells}</row>`)}</sheetData>${after}</worksheet>`;
  const parts = {
    'xl/worksheets/sheet0.xml': sheet,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  };
  return xlsxOf({ A: [] }, { parts });
}

function xlsWith(grid: string[][], merge: number[]) {
  const words = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
  const record = (type: number, ...body: Buffer[]) =>
    Buffer.concat([words(type, Buffer.concat(body).length), ...body]);
  const labels = grid.flatMap((cells, row) =>
    cells.map((text, column) =>
      record(0x204, words(row, column, 0, text.length), Buffer.from(text, 'latin1')),
    ),
  );
  return Buffer.concat([
    record(0x809, words(0x500, 16, 0, 0)),
    ...labels,
    record(0xe5, words(1, ...merge)),
    record(0xa),
  ]);
}

describe('a merged cell carries down, and moves no other', () => {
  const GRID = [
    HEADER,
    ['A1', 'Serra Azul', '30,00', '38,90', '100'],
    ['A2', '', '35,00', '44,90', '7'],
    ['A3', '', '1,00', '2,00', '3'],
  ];
  const tags = (tag: string, texts: string[]) => each(texts, (text) => `<${tag}>${text}</${tag}>`);
  const [header, first, second, third] = GRID;
  const table = (
    row: (cells: string) => string,
    cells: (texts: string[]) => string,
    merged: string,
    covered = '',
  ) => [
    row(cells(header)),
    row(cells(['A1']) + merged + cells(first.slice(2))),
    row(cells(['A2']) + covered + cells(second.slice(2))),
    row(cells(third)),
  ];

  test.each(
    Object.entries({
      'HTML under a heading': `<h2>Tabela</h2>\n<table>${table(
        (cells) => `<tr>${cells}</tr>`,
        (texts) => tags('td', texts),
        '<td rowspan=2>Serra Azul</td>',
      ).join('\n')}</table>`,
      'Excel 2003 XML': `<?xml version="1.0"?><Workbook><Worksheet><Table>${table(
        (cells) => `<Row>${cells}</Row>`,
        (texts) => tags('Cell', texts),
        '<Cell ss:MergeDown="1">Serra Azul</Cell>',
      ).join('')}</Table></Worksheet></Workbook>`,
      xlsx: xlsxWith(
        GRID.map((cells) => each(cells, inline)),
        { after: '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>' },
      ),
      xls: xlsWith(GRID, [1, 2, 1, 1]),
      ods: odsOf(
        table(
          odsRow,
          (texts) => odsCells(...texts),
          odsCell('Serra Azul', 'table:number-rows-spanned="2"'),
          '<table:covered-table-cell/>',
        ),
      ),
    }),
  )('in %s', (_, file) => {
    expect(read(file).products.slice(1)).toEqual([
      { reference: 'A2', brand: 'Serra Azul', costCents: 3500, priceCents: 4490, stockOnHand: 7 },
      { reference: 'A3', costCents: 100, priceCents: 200, stockOnHand: 3 },
    ]);
  });
});

test('a CSV whose descriptions hold tables is still a CSV', () => {
  expect(
    read(['Código;Nome;Descrição', 'A;Cal;<table><tr><td>Fina</td></tr></table>']).products,
  ).toEqual([{ reference: 'A', name: 'Cal', description: 'Fina' }]);
});

test('an .ods gives references as shown and prices as stored, without comments', () => {
  const number = (value: number, shown: string) =>
    odsCell(shown, `office:value-type="float" office:value="${value}"`);
  const comment = '<office:annotation><text:p>Conferir</text:p></office:annotation>';
  const file = odsOf([
    odsRow(odsCells('Código', 'Nome', 'Obs', 'Local', 'Preço')),
    odsRow('<table:table-cell/>', 'table:number-rows-repeated="2"'),
    odsRow(
      `${number(7, '007')}<table:table-cell>${comment}<text:p>Espátula<text:s/>10</text:p></table:table-cell><table:table-cell table:number-columns-repeated="2"/>${number(7.5, '8')}`,
    ),
    odsRow(
      '<table:table-cell table:number-columns-repeated="16384"/>',
      'table:number-rows-repeated="1048000"',
    ),
  ]);
  expect(read(file).rows).toEqual([
    { line: 4, changes: { reference: '007', name: 'Espátula 10', priceCents: 750 } },
  ]);
  expect(
    refusalOf(odsOf([], { 'META-INF/manifest.xml': strToU8('<manifest:encryption-data>') })),
  ).toBe('encrypted');
});

test('an .xlsx cell is its value or its inline text, and never a phonetic run', () => {
  const spelt = (text: string) => `<t>${text}</t><rPh sb="0" eb="1"><t>カル</t></rPh>`;
  const file = xlsxWith(
    [
      each(['Código', 'Nome', 'Preço'], inline),
      `<c t="inlineStr"><v>0</v><is>${spelt('A1')}</is></c><c t="s"><v>0</v></c><c><v>12</v><is><t>34</t></is></c>`,
    ],
    { strings: `<si>${spelt('Cal')}</si>` },
  );
  expect(read(file).products).toEqual([{ reference: 'A1', name: 'Cal', priceCents: 1200 }]);
});

describe('a small file that repeats one long text is refused', () => {
  const text = 'palavra '.repeat(2_400);
  const rows = (cell: string) => Array.from({ length: 3_000 }, (_, at) => inline(`A${at}`) + cell);

  test.each([
    [
      'as a shared string',
      () => xlsxWith(rows('<c t="s"><v>0</v></c>'), { strings: `<si><t>${text}</t></si>` }),
    ],
    [
      'as a merged cell',
      () =>
        xlsxWith([inline('A') + inline(text), ...rows('')], {
          after: '<mergeCell ref="B1:B3001"/>',
        }),
    ],
    [
      'as a repeated row',
      () => odsOf([odsRow(odsCells('A', text), 'table:number-rows-repeated="59000"')]),
    ],
  ])('%s', (_, file) => {
    expect(refusalOf(file())).toBe('too-large');
  });
});
