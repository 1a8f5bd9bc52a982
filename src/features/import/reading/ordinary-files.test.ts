import { describe, expect, test } from 'vitest';
import { ENCODINGS, pricesIn, questionAbout, read, xlsxOf } from '#tests/support/price-lists.ts';

const TITLES = [[], [['Depósito Ipê'], ['Emissão:', '05/01/2026'], []]];

/** The same lines with every separator and encoding, and as a workbook, with and without titles. */
function* savings(lines: string[]) {
  for (const titles of TITLES) {
    const grid = [...titles, ...lines.map((line) => line.split(';'))];
    yield { how: 'xlsx', offset: titles.length, file: xlsxOf({ Lista: grid }) };
    for (const delimiter of [';', ',', '\t', '|']) {
      const field = (cell: string) => (cell.includes(delimiter) ? `"${cell}"` : cell);
      const text = grid.map((cells) => cells.map(field).join(delimiter)).join('\r\n');
      for (const [name, encode] of Object.entries(ENCODINGS))
        yield { how: `${name} with ${delimiter}`, offset: titles.length, file: encode(text) };
    }
  }
}

const product = (reference: string, priceCents: number, more = {}) => ({
  reference,
  priceCents,
  ...more,
});

describe('however it is saved', () => {
  test.each([
    {
      title: 'one malformed number rejects its own row alone',
      lines: [
        'CODIGO;DESCRICAO;CUSTO;VENDA',
        '11;LIXA 100;0.850;1.490',
        '12;BUCHA 8;1.300;2.190',
        '13;TRENA 5M;12.750;21.900',
        '14;SERROTE;1.365.000;49.000',
        '15;ESTILETE;3.120;6.500',
      ],
      products: [
        product('11', 149, { costCents: 85 }),
        product('12', 219, { costCents: 130 }),
        product('13', 2190, { costCents: 1275 }),
        product('15', 650, { costCents: 312 }),
      ],
      rejected: [5],
    },
    {
      title: 'a new price is the price',
      lines: [
        'Código;Descrição;Custo;Novo Preço',
        '8011;Cimento 50kg;31,00;44,90',
        '5501;Cal 20kg;15,00;27,90',
      ],
      products: [product('8011', 4490), product('5501', 2790)],
    },
    {
      title: 'an internal code is the reference',
      lines: [
        'INT;NOME;CATEGORIA;ESTOQUE;CUSTO;VENDA;LUCRO%;TOTAL',
        '5001;Martelo de borracha;FERRAMENTAS;3,000;11,00;22,00;100,00;66,00',
        '5002;Colher de pedreiro;FERRAMENTAS;2,000;10,00;18,50;85,00;37,00',
      ],
      products: [product('5001', 2200, { stockOnHand: 3 }), product('5002', 1850)],
    },
    {
      title: 'the footers of a report are no products',
      lines: [
        'Código;Nome;;Estoque;;Preço;Total',
        '5001;Martelo de borracha;;3;;22,00;66,00',
        'Gestor Exemplo V2.0.1;;Folha 1 de;;2;;',
        '5003;Nível de bolha;;1;;31,00;31,00',
        'Gestor Exemplo V2.0.1;;;;Folha 2 de;2;',
      ],
      products: [product('5001', 2200), product('5003', 3100)],
      asides: [3, 5],
    },
    {
      title: 'nor are its group headings and counts',
      lines: [
        'Código;Descrição;Preço',
        'Grupo: 02;PINTURA;',
        '201;Rolo de lã 23cm;32,00',
        'Grupo;03;FERRAGENS',
        'TUBO 25;Tubo 25mm;28,90',
        'Qtde de itens:;2;60,90',
      ],
      products: [product('201', 3200), product('TUBO 25', 2890)],
      asides: [2, 4, 6],
    },
    {
      title: 'groups and brands go by their names, not their codes',
      lines: [
        'Código;Descrição;Grupo;Nome Grupo;Marca;Descrição da marca;Preço',
        '1;Areia fina;01;Básicos;7;Rio Claro;120,00',
        '2;Selador 18L;02;Pintura;12;Cores;89,00',
      ],
      products: [
        product('1', 12000, { name: 'Areia fina', categoryPath: ['Básicos'], brand: 'Rio Claro' }),
        product('2', 8900, { categoryPath: ['Pintura'] }),
      ],
    },
    {
      title: 'a parent is no product, and names its variants',
      lines: [
        'Código;Descrição;Unidade;Preço;Estoque;Produto Variação;Código Pai',
        'PAI-10;Trena de bolso;UN;12,00;0;Variação;',
        '11;Comprimento:3m;UN;12,00;5;Produto;PAI-10',
        '12;Comprimento:8m;UN;35,00;5;Produto;PAI-10',
      ],
      products: [
        product('11', 1200, { name: 'Trena de bolso - Comprimento:3m' }),
        product('12', 3500, { name: 'Trena de bolso - Comprimento:8m' }),
      ],
      asides: [2],
    },
    {
      title: 'a wholesale price goes with its quantity',
      lines: [
        'Código;Nome;Preço atacado;Quantidade mínima atacado;Preço',
        '1;Cimento;34,00;50;36,90',
      ],
      products: [
        product('1', 3690, { quantityPrices: [{ fromQuantity: 50, unitPriceCents: 3400 }] }),
      ],
    },
  ])('$title', ({ lines, products, rejected = [], asides = [] }) => {
    for (const { how, offset, file } of savings(lines)) {
      const list = read(file);
      expect(list.products, `as ${how}`).toMatchObject(products);
      expect(
        list.rejected.map(({ line }) => line - offset),
        `as ${how}`,
      ).toEqual(rejected);
      expect(list.warnings.join(), `as ${how}`).toContain(
        asides.map((line) => line + offset).join(', '),
      );
    }
  });

  test.each([
    {
      lines: ['Código;Nome;Preço', '00123;Dobradiça;7,00', 'abc-10;Cadeado;26,00'],
      products: [product('00123', 700), product('abc-10', 2600)],
    },
    {
      lines: ['EAN;Descrição;Custo', '7890000000048;Torneira;24,00', '7890000000055;Sifão;11,00'],
      products: [
        { barcode: '7890000000048', costCents: 2400 },
        { barcode: '7890000000055', costCents: 1100 },
      ],
    },
    {
      lines: ['Código;Descrição;Preço;Código Pai', '21;Largura:1pol;4,50;PAI-20'],
      products: [product('21', 450)],
    },
  ])('what a second list is matched by stays as written: $lines.0', ({ lines, products }) => {
    const plain = read(lines).products;
    expect(plain).toMatchObject(products);
    for (const { how, file } of savings(lines))
      expect(read(file).products, `as ${how}`).toEqual(plain);
  });

  test('a half-empty column of codes is a question', () => {
    const lines = [
      'INT;CÓDIGO;BARRAS;PRODUTO;PREÇO;ESTOQUE',
      '5001;;7890000000017;Martelo de borracha;22,00;3,000',
      '5002;A7;7890000000024;Colher de pedreiro;18,50;2,000',
      '5003;;7890000000031;Nível de bolha;31,00;1,000',
      '5004;;;Desempenadeira lisa;14,00;6,000',
    ];
    for (const { file } of savings(lines)) {
      expect(questionAbout(file).candidates.map(({ header }) => header)).toEqual([
        'INT',
        'BARRAS',
        'CÓDIGO',
      ]);
      expect(pricesIn(file, { columns: { reference: 'INT' } })).toEqual([2200, 1850, 3100, 1400]);
    }
  });
});

test.each([
  ['price', 'Preço;Novo Preço'],
  ['price', 'Preço de venda;Preço reajustado'],
  ['cost', 'Custo;Custo novo'],
])('the %s is asked for under %s', (field, header) => {
  expect(questionAbout([`Código;${header}`, 'A;40,00;44,90'])).toMatchObject({
    field,
    candidates: [{ index: 1 }, { index: 2 }],
  });
});

test('amounts above the cost under an unknown name are asked about, and smaller ones are not', () => {
  const file = ['Código;Custo;Balcão;ST', 'A;31,00;44,90;1,20'];
  expect(questionAbout(file)).toMatchObject({ field: 'price', candidates: [{ header: 'Balcão' }] });
  expect(read(file, { price: 'cost' }).products).toEqual([{ reference: 'A', costCents: 3100 }]);
});

test.each([
  ['a malformed number', ['ref;preco', 'A;1.490', 'B;2.190', 'C;1.365.000']],
  [
    'a cost with another mark',
    ['ref;custo;preco', 'A;0,850;1.490', 'B;1,300;2.190', 'C;1,365,000;4.900'],
  ],
  ['marks that disagree', ['ref;preco', 'A;1.490', 'B;2.190', 'C;0.850', 'D;1,5']],
  [
    'one cell against the costs',
    ['ref;custo;preco', 'A;0.850;1.490', 'B;0.900;2.190', 'C;0.700;1,5'],
  ],
])('%s settles no column a thousandfold', (_, file) => {
  expect(questionAbout(file)).toMatchObject({ kind: 'decimal', field: 'price', example: '1.490' });
});

test('a list with no codes is offered its names, which may be long and differ only at the end', () => {
  const long = 'Parafuso sextavado de aço zincado com rosca soberba e cabeça flangeada';
  const file = [
    'Produto;Preço;Lucro %;Total',
    'Cal fina;9,00;50;18,00',
    `${long} 8;1,00;60;2,00`,
    `${long} 10;2,00;70;4,00`,
  ];
  expect(questionAbout(file).candidates).toMatchObject([{ header: 'Produto' }]);
  expect(read(file, { columns: { reference: 'Produto' } }).products).toMatchObject([
    { reference: 'Cal fina', name: 'Cal fina' },
    { name: `${long} 8` },
    { name: `${long} 10` },
  ]);
});

test('a row that is its own parent is a product, and WooCommerce may point at an id', () => {
  expect(pricesIn(['Código;Nome;Preço;Código Pai', 'A;Cal;1,00;A', 'B;Cap;2,00;0'])).toEqual([
    100, 200,
  ]);
  const { rows, rejected } = read(
    ['ID;SKU;Name;Regular price;Parent', '44;;Bota;;', '45;B40;Bota 40;50,00;id:44'],
    { columns: { reference: 'SKU' } },
  );
  expect(rejected).toEqual([]);
  expect(rows).toMatchObject([{ variant: { family: 'id:44', familyName: 'Bota' } }]);
});
