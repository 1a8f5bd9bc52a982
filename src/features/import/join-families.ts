import type { Notes } from './reading/notes.ts';
import type { ProductRow, Variant } from './reading/price-list.ts';
import { MAX_LENGTH } from './reading/read-product.ts';
import { refusalOf, type RefusedRow } from './rejections.ts';

/** What the catalogue holds under the references that the rows name, as theirs or as a family's. */
export interface Relatives {
  families: ReadonlyMap<string | null, { id: string; name: string }>;
  products: ReadonlyMap<string, { name: string; isActive: boolean; familyId: string | null }>;
}

const NOT_FOR_SALE =
  'É o código de um produto pai, que não é vendido. Use os códigos das variações.';
const RETIRED = 'Produto pai que estava à venda e é arquivado: ficam as suas variações';

/** A row that names no options keeps the name it has, be it the file's or the catalogue's. */
function joined(row: ProductRow, variant: Variant, { families, products }: Relatives): ProductRow {
  const { family: reference, options } = variant;
  const name = variant.familyName ?? families.get(reference)?.name ?? products.get(reference)?.name;
  if (name === undefined) return row;

  const changes = { ...row.changes, family: { reference, name } };
  if (options && !products.get(changes.reference)?.name.endsWith(` - ${options}`))
    changes.name = `${name} - ${options}`.slice(0, MAX_LENGTH.name).toWellFormed();
  return { ...row, changes };
}

/** Even in a file that does not say so, a family's code is no product to create or bring back. */
function sellsParent({ changes, variant }: ProductRow, { families, products }: Relatives): boolean {
  const [family, product] = [families.get(changes.reference), products.get(changes.reference)];
  if (!family || variant) return false;
  return !product || (product.familyId !== family.id && !product.isActive && !!changes.isActive);
}

/** Puts variants in their families, and adds a row to archive each parent that is on sale. */
export function joinFamilies(
  rows: readonly ProductRow[],
  relatives: Relatives,
  notes: Notes,
): { rows: ProductRow[]; rejected: RefusedRow[] } {
  const result = { rows: [] as ProductRow[], rejected: [] as RefusedRow[] };
  const named = new Set(rows.map(({ changes }) => changes.reference));

  for (const row of rows) {
    const { line, sheet, variant } = row;
    if (sellsParent(row, relatives)) result.rejected.push(refusalOf(row, NOT_FOR_SALE));
    else result.rows.push(variant ? joined(row, variant, relatives) : row);

    if (!variant?.hasParent || named.has(variant.family)) continue;
    const parent = relatives.products.get(variant.family);
    if (!parent?.isActive || parent.familyId !== null) continue;
    named.add(variant.family);
    notes.add(RETIRED, row);
    result.rows.push({ line, sheet, changes: { reference: variant.family, isActive: false } });
  }
  return result;
}
