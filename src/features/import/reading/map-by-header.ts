import { contentOf, holdsOnlyCodes } from './column-content.ts';
import { doubtAbout, type Doubt } from './column-doubts.ts';
import { isRevised, rankOf } from './column-names.ts';
import {
  GROUP_FIELDS,
  OFFER_FIELDS,
  TIERS,
  fieldsWithTiers,
  type Field,
  type Mapping,
} from './fields.ts';
import { shareOf, type Cell } from './sheet.ts';
import type { TableColumn } from './table.ts';

/** For these, an empty column gives way to the next best: Shopify's SKU to its handle. */
const SKIPS_EMPTY = new Set<Field>(['reference', 'price', 'cost', 'description', 'photo']);
/** For these, picking the wrong one of two equals would be costly. */
const ASKS_ON_TIE = new Set<Field>(['reference', 'price', 'cost', 'stock']);
const PACKAGING = /^(?:cod|tipo)?(?:emb|embal|embalagem|vol|volume|medida|apresentacao)$/;

const isYesOrNo = (cell: Cell): boolean =>
  /^(?:s|n|sim|n[aã]o|yes|no|true|false)$/i.test(String(cell));

const hasAmounts = ({ cells }: TableColumn): boolean =>
  cells.some((cell) => /[1-9]/.test(String(cell)));

function bestNamed(field: Field, columns: readonly TableColumn[]): TableColumn[] {
  let named = columns.filter((column) => rankOf(field, column.key) >= 0);
  const filled = named.filter((column) => column.cells.length > 0);
  if (SKIPS_EMPTY.has(field) && filled.length > 0) named = filled;
  // Beside a gross weight that is all zeros, the net one is better than none.
  if (field === 'weight' && named.some(hasAmounts)) named = named.filter(hasAmounts);
  // `Item` and `Produto` head a column of numbers as often as one of names.
  if (field === 'name') named = named.filter((column) => contentOf(column.cells) !== 'integer');
  // `Em estoque` may be a yes or no.
  if (field === 'stock') named = named.filter(({ cells }) => shareOf(cells, isYesOrNo) < 1);
  // `Grupo` may hold `01`, and `Nome Grupo` the name.
  if (GROUP_FIELDS.includes(field) && filled.some(({ cells }) => holdsOnlyCodes(cells))) {
    const inWords = filled.filter(({ cells }) => !holdsOnlyCodes(cells));
    if (inWords.length > 0) named = inWords;
  }
  const best = Math.min(...named.map((column) => rankOf(field, column.key)));
  return named.filter(({ key }) => rankOf(field, key) === best || isRevised(key));
}

/** Maps by name every field that the owner has not `settled`, around the columns `chosen`. */
export function mapByHeader(
  columns: readonly TableColumn[],
  chosen: Mapping,
  settled: ReadonlySet<Field>,
): { mapping: Mapping; doubt: Doubt | undefined } {
  const mapping = { ...chosen };
  const free = (): TableColumn[] =>
    columns.filter(({ index }) => !Object.values(mapping).includes(index));
  let doubt: Doubt | undefined;

  // Only beside its quantity is `Preço atacado` a quantity price. Alone, it may be the price.
  for (const tier of TIERS) {
    const [price, quantity] = [tier.price, tier.quantity].map((field) =>
      settled.has(field) ? mapping[field] : bestNamed(field, free())[0]?.index,
    );
    if (price === undefined || quantity === undefined) continue;
    mapping[tier.price] = price;
    mapping[tier.quantity] = quantity;
  }
  for (const field of fieldsWithTiers(0).filter((each) => !settled.has(each))) {
    // A barcode may serve as the reference and still be the barcode.
    const candidates = bestNamed(field, field === 'barcode' ? columns : free());
    const [first] = candidates;
    if (!first) continue;
    mapping[field] = first.index;
    const differs = ({ cells }: TableColumn): boolean => cells.join() !== first.cells.join();
    if (ASKS_ON_TIE.has(field) && candidates.slice(1).some(differs))
      doubt ??= { field, candidates };
  }
  // After the price, which takes WooCommerce's `Sale price` when the file has no other.
  for (const field of OFFER_FIELDS.filter((each) => !settled.has(each))) {
    const [first] = bestNamed(field, free());
    if (first) mapping[field] = first.index;
  }
  // In a list with no codes, the names serve as references and are still the names.
  const key = columns[mapping.reference ?? -1];
  if (
    key &&
    !settled.has('name') &&
    rankOf('name', key.key) >= 0 &&
    contentOf(key.cells) === 'text'
  )
    mapping.name ??= key.index;
  // `Emb.` holds units in one ERP and pack sizes in the next: only the cells can tell.
  if (mapping.unit === undefined && !settled.has('unit')) {
    const units = free().find(
      ({ key, cells }) => PACKAGING.test(key) && contentOf(cells) === 'unit',
    );
    if (units) mapping.unit = units.index;
  }
  return { mapping, doubt: doubt ?? doubtAbout(columns, mapping, settled) };
}
