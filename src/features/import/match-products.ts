import { looseReference } from '#features/catalog/look-alike.ts';
import { fold } from '#lib/text.ts';
import { quoted } from './reading/cell-text.ts';
import type { Notes } from './reading/notes.ts';
import type { FileChanges, ProductRow } from './reading/price-list.ts';
import { nameAsCode } from './reading/read-product.ts';
import { refusalOf, type RefusedRow } from './rejections.ts';

export interface KnownProduct {
  reference: string;
  name: string;
  barcode: string | null;
  isActive: boolean;
}

/** A row with a new reference, and the product that it may be all the same. */
export interface LookAlike {
  given: string;
  reference: string;
  name: string;
}

export interface MatchedRows {
  /** Under the reference of the product that each is to change or create. */
  rows: ProductRow[];
  rejected: RefusedRow[];
  lookAlikes: LookAlike[];
}

const NOTES = {
  found:
    'Produto encontrado pelo código de barras ou pelo nome: mantém a referência e o nome da loja',
  updated: 'Referência parecida com a de um produto da loja, que é atualizado',
  created:
    'Produto novo que parece já existir na loja, com outra referência, e pode ficar duplicado',
};

const IS_EAN = /^\d{12,14}$/;

/** The same code has 13 digits or 14. A spreadsheet drops its first zero, or groups its digits. */
function gtinOf(code: string | undefined): string {
  const digits = code?.replace(/[\s.,]/g, '') ?? '';
  return /^\d{8,14}$/.test(digits) ? digits.replace(/^0+/, '') : '';
}

type Finder = (key: string) => KnownProduct[];

/** An archived product is found only when no active one is. */
function finderBy(
  products: readonly KnownProduct[],
  keyOf: (product: KnownProduct) => string,
): Finder {
  let index: Map<string, KnownProduct[]> | undefined;
  return (key) => {
    if (key === '') return [];
    index ??= Map.groupBy(products, keyOf);
    const found = index.get(key) ?? [];
    return found.some(({ isActive }) => isActive)
      ? found.filter(({ isActive }) => isActive)
      : found;
  };
}

/** A list with no codes of its own is keyed on barcodes or on names. */
const isKeyedOnBarcode = ({ reference, barcode }: FileChanges): boolean =>
  reference === barcode || IS_EAN.test(reference);
const isKeyedOnName = ({ reference, name = '' }: FileChanges): boolean =>
  reference === nameAsCode(name);

/**
 * Finds the products of rows whose reference the catalogue lacks. A barcode or a name that serves
 * as the reference is proof. A likeness is not, and counts only if the owner says so.
 */
export function matchProducts(
  rows: readonly ProductRow[],
  catalogue: readonly KnownProduct[],
  { updatesLookAlikes, notes }: { updatesLookAlikes: boolean; notes: Notes },
): MatchedRows {
  const known = new Set(catalogue.map(({ reference }) => reference));
  // A product that the file names by its own reference is not also some other row's.
  const taken = new Set(rows.map(({ changes }) => changes.reference));
  const others = catalogue.filter(({ reference }) => !taken.has(reference));
  const byBarcode = finderBy(others, ({ barcode, reference }) =>
    gtinOf(barcode ?? (IS_EAN.test(reference) ? reference : '')),
  );
  const byName = finderBy(others, ({ name }) => fold(name));
  const byLikeness = finderBy(others, ({ reference }) => looseReference(reference));
  const matched: MatchedRows = { rows: [], rejected: [], lookAlikes: [] };

  function take(row: ProductRow, { reference }: KnownProduct, changes: FileChanges): void {
    if (taken.has(reference)) {
      matched.rejected.push(
        refusalOf(row, `Outra linha já atualiza o produto ${quoted(reference)}.`),
      );
    } else matched.rows.push({ ...row, changes: { ...changes, reference } });
    taken.add(reference);
  }

  function provenFor(changes: FileChanges): KnownProduct[] {
    if (isKeyedOnBarcode(changes)) return byBarcode(gtinOf(changes.reference));
    return isKeyedOnName(changes) ? byName(fold(changes.name ?? '')) : [];
  }

  function matchNew(row: ProductRow): void {
    const { changes } = row;
    const [proven, rival] = provenFor(changes);
    if (proven && rival) {
      const reason = `Serve a mais de um produto da loja: ${quoted(proven.reference)} e ${quoted(rival.reference)}. Use a referência.`;
      matched.rejected.push(refusalOf(row, reason));
      return;
    }
    if (proven) {
      const { name: _name, barcode: _barcode, ...rest } = changes;
      notes.add(NOTES.found, row);
      return take(row, proven, rest);
    }

    const similar = [
      ...byLikeness(looseReference(changes.reference)),
      ...byBarcode(gtinOf(changes.barcode)),
    ];
    const [alike] = similar;
    if (!alike) return void matched.rows.push(row);
    matched.lookAlikes.push({
      given: changes.reference,
      reference: alike.reference,
      name: alike.name,
    });
    const isUpdated = updatesLookAlikes && similar.every((product) => product === alike);
    notes.add(isUpdated ? NOTES.updated : NOTES.created, row);
    if (isUpdated) take(row, alike, changes);
    else matched.rows.push(row);
  }

  for (const row of rows) {
    if (known.has(row.changes.reference)) matched.rows.push(row);
    else matchNew(row);
  }
  return matched;
}
