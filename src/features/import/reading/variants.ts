import { slugify } from '#lib/text.ts';
import { toCode, toLine, unprotect } from './cell-text.ts';
import { VARIANT_COLUMNS } from './column-names.ts';
import type { Field } from './fields.ts';
import type { MappedTable } from './map-columns.ts';
import type { Variant } from './price-list.ts';
import { MAX_LENGTH } from './read-product.ts';
import { cellAt, type Cell, type SheetRow } from './sheet.ts';

const INHERITED: readonly Field[] = [
  'name',
  'description',
  'unit',
  'category',
  'subcategory',
  'brand',
  'active',
];
/** A parent is no product, so what only it carries would be lost. */
const FROM_A_PARENT: readonly Field[] = [...INHERITED, 'ncm', 'photo'];
/** Bling names a variant by its options alone: `Cor:Azul;Tamanho:G`. */
const OPTIONS_ONLY = /^[^:; ]+:[^:;]+(?:;[^:;]+:[^:;]+)*$/;

export interface VariantRow extends SheetRow {
  variant?: Variant;
}

function textOf(cell: Cell, clean: (text: string) => string, maxLength: number): string {
  return clean(unprotect(cell)).slice(0, maxLength).toWellFormed().trim();
}
const codeOf = (cell: Cell): string => textOf(cell, toCode, MAX_LENGTH.family);
const nameOf = (cell: Cell): string | undefined =>
  textOf(cell, toLine, MAX_LENGTH.name) || undefined;

function columnsNamed({ columns }: MappedTable, pattern: RegExp): number[] {
  return columns.filter(({ key }) => pattern.test(key)).map(({ index }) => index);
}

/** A copy of a row to fill in. */
class Draft {
  readonly row: SheetRow;
  readonly options: string;
  readonly #table: MappedTable;

  constructor(table: MappedTable, { line, cells }: SheetRow, optionColumns: readonly number[]) {
    this.#table = table;
    this.row = { line, cells: [...cells] };
    this.options = optionColumns
      .map((column) => cellAt(this.row, column))
      .filter((option) => option !== '' && option !== 'Default Title')
      .join(' / ');
  }

  get(field: Field, from = this.row): Cell {
    return cellAt(from, this.#table.mapping[field]);
  }

  set(field: Field, cell: Cell): void {
    const column = this.#table.mapping[field];
    if (column !== undefined) this.row.cells[column] = cell;
  }

  inherit(parent: SheetRow, fields: readonly Field[]): void {
    const [name, parentName] = [this.get('name'), this.get('name', parent)];
    if (name !== parentName && parentName !== '' && OPTIONS_ONLY.test(String(name)))
      this.set('name', `${parentName} - ${name}`);
    for (const field of fields)
      if (this.get(field) === '') this.set(field, this.get(field, parent));
    if (this.options && this.get('name') !== '')
      this.set('name', `${this.get('name')} - ${this.options}`);
  }
}

/** The first row of each value, and none for a blank. */
function indexBy(rows: SheetRow[], keyOf: (row: SheetRow) => string): Map<string, SheetRow> {
  const firsts = new Map(rows.toReversed().map((row) => [keyOf(row), row]));
  firsts.delete('');
  return firsts;
}

/** Shopify and Nuvemshop: the first row of a handle is both the product and its first variant. */
function underHandles(table: MappedTable, rows: SheetRow[], column: number): VariantRow[] {
  const optionColumns = columnsNamed(table, VARIANT_COLUMNS.option);
  const handleOf = (row: SheetRow): string => String(cellAt(row, column));
  const firsts = indexBy(rows, handleOf);

  return rows.flatMap((row): VariantRow[] => {
    const handle = handleOf(row);
    const first = firsts.get(handle);
    if (!first) return [row];
    const draft = new Draft(table, row, optionColumns);
    const { options } = draft;
    if (['', handle].includes(String(draft.get('reference')))) {
      const isExtraPhoto = row !== first && options === '' && draft.get('price') === '';
      if (isExtraPhoto) return [];
      draft.set('reference', row === first || !options ? handle : `${handle}-${slugify(options)}`);
    }
    draft.inherit(first, INHERITED);
    const [family, familyName] = [codeOf(handle), nameOf(draft.get('name', first))];
    const variant = options && family ? { family, familyName, hasParent: false } : undefined;
    return [{ ...draft.row, variant }];
  });
}

/** Bling, Tiny and WooCommerce: each variant points at a parent, which is left out. */
function underParents(table: MappedTable, rows: SheetRow[], column: number): VariantRow[] {
  const optionColumns = columnsNamed(table, VARIANT_COLUMNS.option);
  const [idColumn] = columnsNamed(table, /^id$/);
  const referenceOf = (row: SheetRow): string => codeOf(cellAt(row, table.mapping.reference));
  const familyOf = (row: SheetRow): string => codeOf(cellAt(row, column)).replace(/^0+$/, '');
  // WooCommerce points at a parent with no SKU as `id:44`.
  const byId = indexBy(rows, (row) => `id:${cellAt(row, idColumn)}`);
  const byReference = indexBy(rows, referenceOf);
  const parentOf = (row: SheetRow): SheetRow | undefined =>
    byReference.get(familyOf(row)) ?? byId.get(familyOf(row));
  // A row that names itself as its parent is a product, whatever else points at it.
  const parents = new Set(rows.map(parentOf).filter((parent) => parent && !familyOf(parent)));
  const parentCodes = new Set([...parents].map((parent) => parent && referenceOf(parent)));
  const heads = new Set(rows.filter((row) => familyOf(row) !== referenceOf(row)).map(familyOf));

  return rows.flatMap((row): VariantRow[] => {
    if (parents.has(row) || (referenceOf(row) && parentCodes.has(referenceOf(row)))) return [];
    const [family, parent] = [familyOf(row), parentOf(row)];
    if (!family || !heads.has(family)) return [row];
    const draft = new Draft(table, row, optionColumns);
    if (parent) draft.inherit(parent, FROM_A_PARENT);
    const variant: Variant = { family, hasParent: !parent || parents.has(parent) };
    variant.familyName = parent && nameOf(draft.get('name', parent));
    if (OPTIONS_ONLY.test(String(draft.get('name'))) && !variant.familyName) {
      variant.options = nameOf(draft.get('name'));
      draft.set('name', '');
    }
    return [{ ...draft.row, variant }];
  });
}

/**
 * Shop platforms write a product once and its variants on rows with blanks. Each variant becomes
 * a product: the blanks are filled in, and its options join its name and, if need be, its handle.
 */
export function completeVariants(
  table: MappedTable,
  rows: SheetRow[],
): { products: VariantRow[]; parents: SheetRow[] } {
  const [handleColumn] = columnsNamed(table, VARIANT_COLUMNS.handle);
  const [parentColumn] = columnsNamed(table, VARIANT_COLUMNS.parent);
  if (handleColumn !== undefined)
    return { products: underHandles(table, rows, handleColumn), parents: [] };
  if (parentColumn === undefined) return { products: rows, parents: [] };

  const products = underParents(table, rows, parentColumn);
  const lines = new Set(products.map(({ line }) => line));
  return { products, parents: rows.filter(({ line }) => !lines.has(line)) };
}
