import { holdsOnlyCodes } from './column-content.ts';
import { rankOf } from './column-names.ts';
import { decideDecimalMarks } from './decimal-marks.ts';
import { FIELD_LABELS, FIELDS, GROUP_FIELDS, TIERS } from './fields.ts';
import type { MappedTable } from './map-columns.ts';
import type { Notes } from './notes.ts';
import { isNumber, parseNumber } from './numbers.ts';
import type {
  Choices,
  Layout,
  RowSource,
  ProductRow,
  Question,
  RejectedRow,
} from './price-list.ts';
import { offerReader } from './read-offer.ts';
import { readProduct } from './read-product.ts';
import { rowClassifier } from './row-kinds.ts';
import { RowReader } from './row-reader.ts';
import { cellAt, type SheetRow } from './sheet.ts';
import { describeColumn } from './table.ts';
import { completeVariants } from './variants.ts';

const SHIFTED =
  'As colunas desta linha estão deslocadas: sobra ou falta um separador, ou aspas em volta de um texto ou valor.';
const ASIDE = 'Título, total ou anotação, que não é um produto';
const PARENT = 'Produto pai, que dá nome às suas variações e não é vendido';

/** Columns of prices that the owner may expect to be read, and why they are not. */
const PASSED_OVER: readonly [isNamed: (key: string) => boolean, why: string][] = [
  [(key) => /promo|oferta|^saleprice$/.test(key), 'vale o preço normal'],
  [
    (key) => TIERS.some(({ price }) => rankOf(price, key) >= 0),
    'um preço de atacado precisa de uma coluna com a quantidade, como "Qtd atacado"',
  ],
];

export interface TableReading {
  rows: ProductRow[];
  rejected: RejectedRow[];
  layout: Layout;
}

/** Tells the owner what was assumed about the columns, and which prices were passed over. */
function noteAssumptions(
  { header, columns, mapping }: MappedTable,
  choices: Choices,
  notes: Notes,
): void {
  const guesses = FIELDS.flatMap((field) => {
    const column = mapping[field];
    return column === undefined || choices.columns?.[field]
      ? []
      : [`coluna ${column + 1} como ${FIELD_LABELS[field]}`];
  });
  if (!header && guesses.length > 0)
    notes.add(`O arquivo não tem cabeçalho. Foram lidas: ${guesses.join(', ')}`);

  if (choices.offers && mapping.offerPrice === undefined)
    notes.add('Nenhuma oferta foi importada: falta uma coluna como "Preço promocional"');

  for (const field of GROUP_FIELDS) {
    if (holdsOnlyCodes(columns[mapping[field] ?? -1]?.cells ?? []))
      notes.add(`${FIELD_LABELS[field]}: a coluna traz códigos, que viram nomes na loja`);
  }

  for (const { index, key, header: name, cells } of columns) {
    if (Object.values(mapping).includes(index)) continue;
    const why = PASSED_OVER.find(([isNamed]) => isNamed(key))?.[1];
    if (why && cells.some((cell) => parseNumber(cell, ',')))
      notes.add(`A coluna "${name}" não foi importada: ${why}`);
  }
}

/** `sheet` names the table in every row reported, when the file has more than one. */
export function readTable(
  table: MappedTable,
  { choices, notes, sheet }: { choices: Choices; notes: Notes; sheet?: string },
): TableReading | { question: Question } {
  const sourceOf = ({ line }: SheetRow): RowSource =>
    sheet === undefined ? { line } : { line, sheet };
  const { header, mapping } = table;
  noteAssumptions(table, choices, notes);

  const rejected: RejectedRow[] = [];
  const productRows: SheetRow[] = [];
  const kindOf = rowClassifier(table);
  for (const row of table.sheet.rows) {
    if (header && row.line < header.line && isNumber(cellAt(row, mapping.price))) {
      notes.add('Linha acima do cabeçalho, ignorada', sourceOf(row));
    }
  }
  for (const row of table.rows) {
    const kind = kindOf(row);
    if (kind === 'product') productRows.push(row);
    else if (kind === 'aside') notes.add(ASIDE, sourceOf(row));
    else rejected.push({ ...sourceOf(row), reason: SHIFTED });
  }

  const { decimals, question } = decideDecimalMarks(table, productRows, choices, notes);
  if (question) return { question };
  const columns = table.columns.map(describeColumn);
  const layout = {
    sheet: table.sheet.name,
    headerLine: header?.line ?? null,
    columns,
    mapping,
    hasOffers: table.columns.some(
      ({ key, index, cells }) =>
        index !== mapping.price && cells.length > 0 && rankOf('offerPrice', key) >= 0,
    ),
    decimals,
  };
  const readOffer = offerReader(table, choices, layout);

  const rows: ProductRow[] = [];
  const { products, parents } = completeVariants(table, productRows);
  for (const parent of parents) notes.add(PARENT, sourceOf(parent));
  for (const row of products) {
    const reader = new RowReader(row, mapping);
    const offer = readOffer(reader);
    const product = readProduct(reader, layout);
    if (!product) {
      rejected.push({ ...sourceOf(row), reason: reader.faults.join(' ') });
      continue;
    }
    Object.assign(product.changes, offer);
    rows.push({ ...sourceOf(row), ...product, ...(row.variant && { variant: row.variant }) });
    for (const subject of new Set(reader.warnings)) notes.add(subject, sourceOf(row));
  }
  return { rows, rejected, layout };
}
