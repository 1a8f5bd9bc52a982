import { contentOf, isMostlyDistinct, medianValue } from './column-content.ts';
import { fieldsNamedBy, isLookAlike, rankOf, VARIANT_COLUMNS } from './column-names.ts';
import type { Field, Mapping } from './fields.ts';
import type { TableColumn } from './table.ts';

/** A field that the header does not settle, and the columns that could hold it. */
export interface Doubt {
  field: Field;
  candidates: TableColumn[];
}

/** A column of references this much emptier than another column of codes may be the wrong one. */
const SPARSE = 0.8;
/** No shop sells at more than this many times the cost. */
const HIGHEST_MARKUP = 10;

const isUnknown = ({ key, header }: TableColumn): boolean =>
  !isLookAlike(key) && !VARIANT_COLUMNS.parent.test(key) && fieldsNamedBy([header]).size === 0;

function couldBeReference(column: TableColumn): boolean {
  return (
    (isUnknown(column) || rankOf('reference', column.key) >= 0) &&
    ['code', 'integer', 'barcode'].includes(contentOf(column.cells)) &&
    isMostlyDistinct(column.cells)
  );
}

/** Never settled by a guess: a list keyed on another column next time would be imported twice. */
function referenceDoubt(
  columns: readonly TableColumn[],
  free: readonly TableColumn[],
  mapping: Mapping,
): Doubt | undefined {
  const [taken, name] = [columns[mapping.reference ?? -1], columns[mapping.name ?? -1]];
  const keys = columns.filter(
    (column) =>
      (free.includes(column) || column.index === mapping.barcode) && couldBeReference(column),
  );
  if (!taken || taken.cells.length === 0) {
    const unknown = free.filter(
      (column) => isUnknown(column) && contentOf(column.cells) !== 'amount',
    );
    // With no codes at all, the names can serve.
    return {
      field: 'reference',
      candidates: [...new Set([...keys, ...unknown, ...(name ? [name] : [])])],
    };
  }
  // A shop platform's handle fills the blanks among its SKUs.
  if (columns.some(({ key }) => VARIANT_COLUMNS.handle.test(key))) return undefined;
  const fuller = keys.filter(({ cells }) => taken.cells.length < cells.length * SPARSE);
  return fuller.length > 0 ? { field: 'reference', candidates: [...fuller, taken] } : undefined;
}

/** Beside a cost, only amounts somewhat above it could be the price that a margin would replace. */
function priceDoubt(unknown: readonly TableColumn[], cost?: TableColumn): Doubt | undefined {
  const candidates = unknown.filter(({ cells }) => {
    if (contentOf(cells) !== 'amount') return false;
    if (!cost) return true;
    const markup = medianValue(cells) / medianValue(cost.cells);
    return markup > 1 && markup < HIGHEST_MARKUP;
  });
  return candidates.length > 0 ? { field: 'price', candidates } : undefined;
}

function nameDoubt(unknown: readonly TableColumn[]): Doubt | undefined {
  const candidates = unknown.filter(
    ({ cells }) => contentOf(cells) === 'text' && isMostlyDistinct(cells),
  );
  return candidates.length > 0 ? { field: 'name', candidates } : undefined;
}

/** A field that no header names well, while another column looks just like it. */
export function doubtAbout(
  columns: readonly TableColumn[],
  mapping: Mapping,
  settled: ReadonlySet<Field>,
): Doubt | undefined {
  const free = columns.filter(
    ({ index, cells }) => cells.length > 0 && !Object.values(mapping).includes(index),
  );
  const unknown = free.filter(isUnknown);
  const lacks = (field: Field): boolean => mapping[field] === undefined && !settled.has(field);
  const hasChosenReference = settled.has('reference') && mapping.reference !== undefined;
  return [
    hasChosenReference ? undefined : referenceDoubt(columns, free, mapping),
    lacks('price') && !(settled.has('cost') && 'cost' in mapping)
      ? priceDoubt(unknown, columns[mapping.cost ?? -1])
      : undefined,
    lacks('name') ? nameDoubt(unknown) : undefined,
  ].find((doubt) => doubt !== undefined);
}
