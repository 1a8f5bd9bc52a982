import { ownStep } from '#features/catalog/unit-terms.ts';
import { codeCell, moneyCell, quantityCell, textCell, toCsv } from '#lib/csv.ts';
import type { QuantityPrice } from '#server/schema/catalog.ts';
import { FIELD_LABELS, fieldsWithTiers, TIERS, type Field } from './reading/fields.ts';

export interface ExportedProduct {
  reference: string;
  name: string;
  /** Not in the CSV. */
  displayName: string | null;
  description: string | null;
  unit: string;
  quantityStep: number;
  minimumQuantity: number | null;
  coverageSqm: number | null;
  weightKg: number | null;
  category: string | null;
  subcategory: string | null;
  brand: string | null;
  /** An id that a family's products share. Not in the CSV. */
  family: string | null;
  costCents: number | null;
  priceCents: number | null;
  quantityPrices: QuantityPrice[];
  stockOnHand: number | null;
  ncm: string | null;
  barcode: string | null;
  imageUrl: string | null;
  isActive: boolean;
  isFeatured: boolean;
}

const flag = (value: boolean): string => (value ? 'Sim' : 'Não');

type Cells = Partial<Record<Field, string>>;

function tierCells({ quantityPrices }: ExportedProduct): Cells {
  const cells: Cells = {};
  for (const [at, { fromQuantity, unitPriceCents }] of quantityPrices.entries()) {
    const tier = TIERS[at];
    if (!tier) break;
    cells[tier.price] = moneyCell(unitPriceCents);
    cells[tier.quantity] = quantityCell(fromQuantity);
  }
  return cells;
}

function cellsOf(product: ExportedProduct): Cells {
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
    ...tierCells(product),
    weight: quantityCell(product.weightKg),
  };
}

/** The catalogue as Brazilian Excel expects it, and as the importer reads it back. */
export function toProductCsv(products: readonly ExportedProduct[]): string {
  const fields = fieldsWithTiers(
    products.reduce((most, { quantityPrices }) => Math.max(most, quantityPrices.length), 0),
  );
  const rows = [FIELD_LABELS, ...products.map(cellsOf)].map((cells) =>
    fields.map((field) => cells[field] ?? ''),
  );
  return toCsv(rows);
}
