import { contentOf, isMostlyDistinct } from './column-content.ts';
import { fieldsNamedBy, isLookAlike, rankOf } from './column-names.ts';
import { FIELDS, type Field, type Mapping } from './fields.ts';
import { shareOf, type Cell } from './sheet.ts';
import type { TableColumn } from './table.ts';

/** A field that the header does not settle, and the columns that could hold it. */
export interface Doubt {
  field: Field;
  candidates: TableColumn[];
}

/** For these, an empty column gives way to the next best: Shopify's SKU to its handle. */
const SKIPS_EMPTY = new Set<Field>(['reference', 'price', 'cost', 'description', 'photo']);
/** For these, picking the wrong one of two equals would be costly. */
const ASKS_ON_TIE = new Set<Field>(['reference', 'price', 'cost', 'stock']);
const PACKAGING = /^(?:cod|tipo)?(?:emb|embal|embalagem|vol|volume|medida|apresentacao)$/;

const isYesOrNo = (cell: Cell): boolean =>
  /^(?:s|n|sim|n[aã]o|yes|no|true|false)$/i.test(String(cell));

function bestNamed(field: Field, columns: readonly TableColumn[]): TableColumn[] {
  let named = columns.filter((column) => rankOf(field, column.key) >= 0);
  const filled = named.filter((column) => column.cells.length > 0);
  if (SKIPS_EMPTY.has(field) && filled.length > 0) named = filled;
  // `Item` and `Produto` head a column of numbers as often as one of names.
  if (field === 'name') named = named.filter((column) => contentOf(column.cells) !== 'integer');
  // `Em estoque` may be a yes or no.
  if (field === 'stock') named = named.filter(({ cells }) => shareOf(cells, isYesOrNo) < 1);
  const best = Math.min(...named.map((column) => rankOf(field, column.key)));
  return named.filter((column) => rankOf(field, column.key) === best);
}

/** A field that no header names, while a column of unknown meaning looks just like it. */
function missingField(
  mapping: Mapping,
  free: readonly TableColumn[],
  settled: ReadonlySet<Field>,
): Doubt | undefined {
  const filled = free.filter((column) => column.cells.length > 0);
  if (mapping.reference === undefined) return { field: 'reference', candidates: filled };
  const unknown = filled.filter(
    ({ key, header }) => !isLookAlike(key) && fieldsNamedBy([header]).size === 0,
  );
  const lacks = (field: Field): boolean => mapping[field] === undefined && !settled.has(field);

  const amounts = unknown.filter(({ cells }) => contentOf(cells) === 'amount');
  if (lacks('price') && lacks('cost') && amounts.length > 0)
    return { field: 'price', candidates: amounts };
  const texts = unknown.filter(
    ({ cells }) => contentOf(cells) === 'text' && isMostlyDistinct(cells),
  );
  return lacks('name') && texts.length > 0 ? { field: 'name', candidates: texts } : undefined;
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

  for (const field of FIELDS.filter((each) => !settled.has(each))) {
    // A barcode may serve as the reference and still be the barcode.
    const candidates = bestNamed(field, field === 'barcode' ? columns : free());
    const [first] = candidates;
    if (!first) continue;
    mapping[field] = first.index;
    const differs = ({ cells }: TableColumn): boolean => cells.join() !== first.cells.join();
    if (ASKS_ON_TIE.has(field) && candidates.slice(1).some(differs))
      doubt ??= { field, candidates };
  }
  // `Emb.` holds units in one ERP and pack sizes in the next: only the cells can tell.
  if (mapping.unit === undefined && !settled.has('unit')) {
    const units = free().find(
      ({ key, cells }) => PACKAGING.test(key) && contentOf(cells) === 'unit',
    );
    if (units) mapping.unit = units.index;
  }
  return { mapping, doubt: doubt ?? missingField(mapping, free(), settled) };
}
