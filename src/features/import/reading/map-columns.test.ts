import { describe, expect, test } from 'vitest';
import { pricesIn, questionAbout, read } from '#tests/support/price-lists.ts';

/** The header that each field was taken from, in a file with every cell filled. */
function headersOf(header: string) {
  const names = header.split('|');
  const cells = names.map((name, at) => (/nome|name|descri/i.test(name) ? 'Cal fina' : at + 1));
  const [{ mapping }] = read([names.join(';'), cells.join(';')]).layouts;
  return Object.fromEntries(Object.entries(mapping).map(([field, at]) => [field, names[at]]));
}

describe('columns are recognised by meaning', () => {
  test.each([
    [
      'ID|Código|Descrição|Unidade|Preço|Valor IPI fixo|Estoque|Preço de custo|Cód. no fornecedor|Estoque mínimo|Descrição Complementar|Grupo de produtos|Unidade de Medida|Preço de Compra|Categoria do produto',
      {
        reference: 'Código',
        name: 'Descrição',
        description: 'Descrição Complementar',
        unit: 'Unidade',
        price: 'Preço',
        cost: 'Preço de custo',
        stock: 'Estoque',
        category: 'Categoria do produto',
      },
    ],
    [
      'ID|SKU|GTIN, UPC, EAN, ou ISBN|Nome|Publicado|Em destaque?|Descrição curta|Descrição|Em estoque?|Estoque|Preço promocional|Preço|Marcas|Nome do atributo 1',
      {
        reference: 'SKU',
        barcode: 'GTIN, UPC, EAN, ou ISBN',
        name: 'Nome',
        active: 'Publicado',
        featured: 'Em destaque?',
        description: 'Descrição',
        stock: 'Estoque',
        price: 'Preço',
        brand: 'Marcas',
      },
    ],
    [
      'id|sku-pai|sku|nome|estoque-gerenciado|estoque-quantidade|preco-sob-consulta|preco-custo|preco-cheio|categoria-nome-nivel-1|categoria-nome-nivel-2|imagem-1|imagem-2',
      {
        reference: 'sku',
        name: 'nome',
        stock: 'estoque-quantidade',
        cost: 'preco-custo',
        price: 'preco-cheio',
        category: 'categoria-nome-nivel-1',
        subcategory: 'categoria-nome-nivel-2',
        photo: 'imagem-1',
      },
    ],
    [
      'Código do produto (ID)|Referência (código fornecedor)|Nome do produto|Preço de venda em reais|Preço de custo em reais|Preço com promoção|Estoque do produto|Exibir produto ativo|Nome da categoria - nível 1|Código EAN/GTIN/UPC|Endereço da imagem principal do produto',
      {
        reference: 'Referência (código fornecedor)',
        name: 'Nome do produto',
        price: 'Preço de venda em reais',
        cost: 'Preço de custo em reais',
        stock: 'Estoque do produto',
        active: 'Exibir produto ativo',
        category: 'Nome da categoria - nível 1',
        barcode: 'Código EAN/GTIN/UPC',
        photo: 'Endereço da imagem principal do produto',
      },
    ],
    [
      'ID|Código (SKU)|Descrição|Classificação fiscal|Preço|URL imagem 1',
      {
        reference: 'Código (SKU)',
        name: 'Descrição',
        ncm: 'Classificação fiscal',
        price: 'Preço',
        photo: 'URL imagem 1',
      },
    ],
    [
      'gtin|descricao|valorCompra|valorVenda|estoqueAtual|codigoNCM',
      {
        reference: 'gtin',
        barcode: 'gtin',
        name: 'descricao',
        cost: 'valorCompra',
        price: 'valorVenda',
        stock: 'estoqueAtual',
        ncm: 'codigoNCM',
      },
    ],
    [
      'ITEM|CODPROD|DESCRICAO|UND|CUSTO|VENDA|QTDE|VALOR TOTAL',
      {
        reference: 'CODPROD',
        name: 'DESCRICAO',
        unit: 'UND',
        cost: 'CUSTO',
        price: 'VENDA',
        stock: 'QTDE',
      },
    ],
  ])('%s', (header, expected) => {
    expect(headersOf(header)).toEqual(expected);
  });
});

test('the header is found under titles, even when it takes two rows', () => {
  const file = [
    'Depósito;;;',
    'Data:;05/01/2026;;',
    '',
    'Código;Descrição;Preço;',
    ';;Custo;Venda',
    'A;Cal;1,00;2,00',
  ];
  expect(read(file).rows).toEqual([
    { line: 6, changes: { reference: 'A', name: 'Cal', costCents: 100, priceCents: 200 } },
  ]);
});

test('a lone price column is the sale price unless the owner says it is cost', () => {
  const file = ['ref;preco', 'A;2,00'];
  expect(read(file).products).toEqual([{ reference: 'A', priceCents: 200 }]);
  expect(read(file, { price: 'cost' }).products).toEqual([{ reference: 'A', costCents: 200 }]);
});

describe('the owner is asked', () => {
  const twoPrices = ['Código;Preço à vista;Preço a prazo', 'A;2,00;3,00'];

  test('which of two prices to use, and may answer by header, position or letter', () => {
    expect(questionAbout(twoPrices)).toMatchObject({
      kind: 'column',
      field: 'price',
      candidates: [{ index: 1 }, { index: 2 }],
    });
    for (const price of ['preco a prazo', '3', 'C']) {
      expect(pricesIn(twoPrices, { columns: { price } })).toEqual([300]);
    }
  });

  test('again when the answer names no column', () => {
    expect(questionAbout(twoPrices, { columns: { price: 'Atacado' } })).toMatchObject({
      kind: 'unknown-column',
    });
  });

  test('about amounts under an unknown name, and may leave them out', () => {
    const file = ['Código;Nome;Lista B', 'A;Cal;2,50'];
    expect(questionAbout(file)).toMatchObject({ kind: 'column', field: 'price' });
    expect(pricesIn(file, { columns: { price: null } })).toEqual([undefined]);
  });

  test('for the reference when no column is named as one', () => {
    expect(questionAbout(['Chave;Nome;Preço', 'A1;Cal;2,50'])).toMatchObject({
      field: 'reference',
    });
  });
});

describe('with no header', () => {
  test('plain content is read, first row included, and the reading is stated', () => {
    const { products, warnings } = read(['007;Produto;UN;2,50', '008;Cal fina;KG;3']);
    expect(products).toEqual([
      { reference: '007', name: 'Produto', unit: 'UN', priceCents: 250 },
      { reference: '008', name: 'Cal fina', unit: 'KG', priceCents: 300 },
    ]);
    expect(warnings).toEqual([expect.stringContaining('coluna 4 como Preço de venda')]);
  });

  test('reference, price and photo are enough', () => {
    expect(read(['8011;12,90;images/8011.jpg']).rows).toEqual([
      { line: 1, changes: { reference: '8011', priceCents: 1290 }, photoName: 'images/8011.jpg' },
    ]);
  });

  test('a header in unknown words gets a proposal to confirm', () => {
    const file = ['Chave;Texto;Quanto', 'A1;Cal fina;1,50', 'A2;Areia;3,00', 'A3;Brita;4,00'];
    expect(questionAbout(file)).toMatchObject({ kind: 'mapping', proposal: { price: 2 } });
  });

  test('several columns of numbers get a proposal to confirm', () => {
    const file = ['A1;Cal fina;1,50;2,50;10', 'A2;Areia média;3,00;4,50;8'];
    expect(questionAbout(file)).toMatchObject({
      kind: 'mapping',
      proposal: { reference: 0, name: 1, cost: 2, price: 3, stock: 4 },
    });
    expect(read(file, { columns: { price: '4', stock: '5' } }).products[0]).toEqual({
      reference: 'A1',
      name: 'Cal fina',
      priceCents: 250,
      stockOnHand: 10,
    });
  });
});

test('stock is the column with a quantity, not the one with a yes or no', () => {
  const file = ['Código;Em estoque;Estoque mín.;Qtd. estoque loja', 'A;Sim;2;5'];
  expect(read(file).products).toEqual([{ reference: 'A', stockOnHand: 5 }]);
});
