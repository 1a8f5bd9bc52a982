import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { ENCODINGS, read, xlsxOf, readPriceList } from '#tests/support/price-lists.ts';

const RUNS = { seed: 20_260_105, numRuns: 300 };
const WORDS = [
  'Tê',
  'soldável',
  '90º',
  '3/4"',
  '"Forte"',
  '2,5mm²',
  'AÇO;',
  'a|b',
  "d'água",
  '&',
  '1.000',
];

const catalogues = fc.uniqueArray(
  fc.record(
    {
      reference: fc.stringMatching(/^[0-9A-D][0-9A-D.]{0,8}$/),
      name: fc
        .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 5 })
        .map((words) => `${words.join(' ')} ${words[0]}`),
      priceCents: fc.oneof(
        fc.integer({ min: 1, max: 500_000 }),
        fc.integer({ min: 1, max: 999_999_999 }),
        fc.constant(MAX_PRICE_CENTS),
      ),
      stockOnHand: fc.nat(99_999_999).map((thousandths) => thousandths / 1000),
    },
    { noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 12, selector: (product) => product.reference },
);

const dialects = fc.record({
  header: fc.constantFrom(
    ['Código', 'Descrição', 'Preço', 'Estoque'],
    ['SKU', 'Name', 'Regular price', 'Stock'],
    ['referencia', 'NOME', 'valorVenda', 'estoque_atual'],
  ),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  titles: fc.constantFrom([], [['Lista de preços, janeiro'], []]),
  locale: fc.constantFrom('pt-BR', 'en-US'),
  useGrouping: fc.boolean(),
  currency: fc.constantFrom('', 'R$ '),
  delimiter: fc.constantFrom(';', ',', '\t', '|'),
  quoting: fc.constantFrom('all', 'standard', 'bare inch marks'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  container: fc.constantFrom(...Object.keys(ENCODINGS), 'xlsx', 'xlsx of text'),
});

function write(products, dialect) {
  const { locale, useGrouping, delimiter, quoting, container } = dialect;
  const number = (value: number, minimumFractionDigits: number, prefix = '') =>
    container === 'xlsx'
      ? value
      : prefix + value.toLocaleString(locale, { useGrouping, minimumFractionDigits });
  const rows = products.map((product) => [
    product.reference,
    product.name,
    number(product.priceCents / 100, 2, dialect.currency),
    number(product.stockOnHand, 0),
  ]);
  const grid = [
    ...dialect.titles,
    ...[dialect.header, ...rows].map((cells) => dialect.order.map((at) => cells[at])),
  ];
  if (container.startsWith('xlsx')) return xlsxOf({ Lista: grid });

  const needsQuotes = (cell: string) =>
    quoting === 'all' ||
    cell.includes(delimiter) ||
    (quoting === 'standard' ? cell.includes('"') : cell.startsWith('"'));
  const field = (cell: string) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return ENCODINGS[container](
    grid.map((cells) => cells.map(field).join(delimiter)).join(dialect.newline),
  );
}

test('a catalogue comes back the same from every dialect', async () => {
  await fc.assert(
    fc.property(catalogues, dialects, (products, dialect) => {
      expect(read(write(products, dialect))).toMatchObject({ products, rejected: [] });
    }),
    RUNS,
  );
}, 60_000);

test('a damaged file gets an answer, never a crash', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(catalogues, dialects, damage, (products, dialect, changes) => {
      const bytes = write(products, dialect);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      expect(['read', 'ambiguous', 'unreadable']).toContain(readPriceList(bytes).status);
    }),
    RUNS,
  );
}, 60_000);
