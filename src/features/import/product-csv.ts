import { ownStep } from '#features/catalog/unit-terms.ts';
import { codeCell, moneyCell, quantityCell, textCell, toCsv } from '#lib/csv.ts';
import { FIELD_LABELS, FIELDS, type Field } from './reading/fields.ts';

export interface ExportedProduct {
  reference: string;
  name: string;
  description: string | null;
  unit: string;
  quantityStep: number;
  minimumQuantity: number | null;
  coverageSqm: number | null;
  category: string | null;
  subcategory: string | null;
  brand: string | null;
  costCents: number | null;
  priceCents: number | null;
  stockOnHand: number | null;
  ncm: string | null;
  barcode: string | null;
  imageUrl: string | null;
  isActive: boolean;
  isFeatured: boolean;
}

const flag = (value: boolean): string => (value ? 'Sim' : 'Não');

function cellsOf(product: ExportedProduct): Record<Field, string> {
  return {
    reference: codeCell(product.reference),
    name: textCell(product.name),
    description: textCell(product.description),
    unit: textCell(product.unit),
    category: textCell(product.category),
    subcategory: textCell(product.subcategory),
    brand: textCell(product.brand),
    cost: moneyCell(product.costCents),
    price: moneyCell(product.priceCents),
    stock: quantityCell(product.stockOnHand),
    ncm: codeCell(product.ncm),
    barcode: codeCell(product.barcode),
    photo: textCell(product.imageUrl),
    active: flag(product.isActive),
    featured: flag(product.isFeatured),
    step: quantityCell(ownStep(product)),
    minimum: quantityCell(product.minimumQuantity),
    coverage: quantityCell(product.coverageSqm),
  };
}

/** The catalogue as Brazilian Excel expects it, and as the importer reads it back. */
export function toProductCsv(products: readonly ExportedProduct[]): string {
  const rows = [FIELD_LABELS, ...products.map(cellsOf)].map((cells) =>
    FIELDS.map((field) => cells[field]),
  );
  return toCsv(rows);
}
