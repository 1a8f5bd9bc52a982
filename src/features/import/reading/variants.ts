import { slugify } from '#lib/text.ts';
import { VARIANT_COLUMNS } from './column-names.ts';
import type { Field } from './fields.ts';
import type { MappedTable } from './map-columns.ts';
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
/** Bling names a variant by its options alone: `Cor:Azul;Tamanho:G`. */
const OPTIONS_ONLY = /^[^:; ]+:[^:;]+(?:;[^:;]+:[^:;]+)*$/;

/**
 * Shop platforms write a product once and its variants on rows with blanks. Each variant becomes
 * a product: the blanks are filled in, and its options join its name and, if need be, its handle.
 */
export function completeVariants({ columns, mapping }: MappedTable, rows: SheetRow[]): SheetRow[] {
  const named = (pattern: RegExp): number[] =>
    columns.filter(({ key }) => pattern.test(key)).map(({ index }) => index);
  const [handleColumn] = named(VARIANT_COLUMNS.handle);
  const [parentColumn] = named(VARIANT_COLUMNS.parent);
  const optionColumns = named(VARIANT_COLUMNS.option);
  if (handleColumn === undefined && parentColumn === undefined) return rows;

  const parents = new Map<string, SheetRow>();
  for (const row of rows.toReversed())
    parents.set(String(cellAt(row, handleColumn ?? mapping.reference)), row);
  parents.delete('');

  return rows.flatMap((row) => {
    const family = String(cellAt(row, handleColumn ?? parentColumn));
    const parent = parents.get(family);
    if (!parent) return [row];
    const variant = { line: row.line, cells: [...row.cells] };
    const get = (field: Field, from: SheetRow = variant): Cell => cellAt(from, mapping[field]);
    const set = (field: Field, cell: Cell): void => {
      if (mapping[field] !== undefined) variant.cells[mapping[field]] = cell;
    };

    const options = optionColumns
      .map((column) => cellAt(row, column))
      .filter((option) => option !== '' && option !== 'Default Title')
      .join(' / ');
    const needsReference =
      handleColumn !== undefined && ['', family].includes(String(get('reference')));
    const isExtraPhoto = row !== parent && needsReference && options === '' && get('price') === '';
    if (isExtraPhoto) return [];

    if (needsReference)
      set('reference', row === parent || !options ? family : `${family}-${slugify(options)}`);
    if (row !== parent && OPTIONS_ONLY.test(String(get('name'))))
      set('name', `${get('name', parent)} - ${get('name')}`);
    for (const field of INHERITED) if (get(field) === '') set(field, get(field, parent));
    if (options && get('name') !== '') set('name', `${get('name')} - ${options}`);
    return [variant];
  });
}
