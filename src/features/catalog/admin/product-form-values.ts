import { formatAmount, parseAmount } from '#lib/money.ts';
import { formatQuantity, parseQuantity } from '#lib/quantity.ts';
import { DEFAULT_UNIT } from '#lib/units.ts';
import * as z from '#lib/zod.ts';
import { productFieldsSchema, type ProductFields } from '../admin-product-contracts.ts';

export const newProductFields: ProductFields = {
  reference: '',
  name: '',
  displayName: null,
  description: null,
  placeId: null,
  brand: null,
  unit: DEFAULT_UNIT,
  pricing: 'fixed',
  costCents: null,
  priceCents: null,
  offerPriceCents: null,
  offerLastDay: null,
  quantityPrices: [],
  quantityStep: null,
  minimumQuantity: null,
  coverageSqm: null,
  weightKg: null,
  packSize: null,
  stockOnHand: 0,
  ncm: null,
  barcode: null,
  imageUrl: null,
  morePhotos: [],
  isFeatured: false,
  isActive: true,
};

interface TypedQuantityPrice {
  fromQuantity: string;
  unitPriceCents: string;
}

/** The fields as the form holds them: amounts as they are typed, and blank for none. */
export type ProductFormValues = {
  [Field in Exclude<keyof ProductFields, 'quantityPrices'>]: null extends ProductFields[Field]
    ? string
    : ProductFields[Field];
} & { isTracked: boolean; quantityPrices: TypedQuantityPrice[] };

export function formValuesOf(product: ProductFields): ProductFormValues {
  const amount = (cents: number | null): string => (cents === null ? '' : formatAmount(cents));
  const quantity = (value: number | null): string => (value === null ? '' : formatQuantity(value));
  return {
    reference: product.reference,
    name: product.name,
    displayName: product.displayName ?? '',
    description: product.description ?? '',
    placeId: product.placeId ?? '',
    brand: product.brand ?? '',
    unit: product.unit,
    pricing: product.pricing,
    costCents: amount(product.costCents),
    priceCents: amount(product.priceCents),
    offerPriceCents: amount(product.offerPriceCents),
    offerLastDay: product.offerLastDay ?? '',
    quantityPrices: product.quantityPrices.map(({ fromQuantity, unitPriceCents }) => ({
      fromQuantity: quantity(fromQuantity),
      unitPriceCents: amount(unitPriceCents),
    })),
    quantityStep: quantity(product.quantityStep),
    minimumQuantity: quantity(product.minimumQuantity),
    coverageSqm: quantity(product.coverageSqm),
    weightKg: quantity(product.weightKg),
    packSize: quantity(product.packSize),
    isTracked: product.stockOnHand !== null,
    stockOnHand: quantity(product.stockOnHand),
    ncm: product.ncm ?? '',
    barcode: product.barcode ?? '',
    imageUrl: product.imageUrl ?? '',
    morePhotos: product.morePhotos,
    isFeatured: product.isFeatured,
    isActive: product.isActive,
  };
}

/** A row that was added and left blank is no mistake. Only the last ones go, so that errors keep their rows. */
function withoutBlankEnd(rows: TypedQuantityPrice[]): TypedQuantityPrice[] {
  const last = rows.findLastIndex((row) => `${row.fromQuantity}${row.unitPriceCents}`.trim());
  return rows.slice(0, last + 1);
}

/** What is not a number stays text, for the field's own rule to refuse. */
function fieldsOf({ isTracked, ...typed }: ProductFormValues): unknown {
  const amount = (text: string): unknown => (text.trim() ? (parseAmount(text) ?? text) : null);
  const quantity = (text: string): unknown => (text.trim() ? (parseQuantity(text) ?? text) : null);
  return {
    ...typed,
    placeId: typed.placeId || null,
    costCents: amount(typed.costCents),
    priceCents: typed.pricing === 'fixed' ? amount(typed.priceCents) : null,
    offerPriceCents: amount(typed.offerPriceCents),
    offerLastDay: typed.offerLastDay || null,
    quantityPrices: withoutBlankEnd(typed.quantityPrices).map((row) => ({
      fromQuantity: quantity(row.fromQuantity),
      unitPriceCents: amount(row.unitPriceCents),
    })),
    quantityStep: quantity(typed.quantityStep),
    minimumQuantity: quantity(typed.minimumQuantity),
    coverageSqm: quantity(typed.coverageSqm),
    weightKg: quantity(typed.weightKg),
    packSize: quantity(typed.packSize),
    stockOnHand: isTracked ? (parseQuantity(typed.stockOnHand) ?? typed.stockOnHand) : null,
  };
}

export const productFormSchema = z
  .custom<ProductFormValues>()
  .transform(fieldsOf)
  .pipe(productFieldsSchema)
  .refine(({ pricing, costCents }) => pricing === 'fixed' || costCents !== null, {
    path: ['costCents'],
    error: 'Informe o custo, ou escolha preço fixo',
  });
