import { MOST_QUANTITY_PRICES } from '#features/pricing/quantity-prices.ts';
import { requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { pagingFields } from '#lib/paging.ts';
import { isStoredPhoto } from '#lib/photo-variants.ts';
import { hasThreeDecimalsAtMost, MAX_QUANTITY } from '#lib/quantity.ts';
import * as z from '#lib/zod.ts';
import { categoryIdField } from './admin-contracts.ts';
import { MOST_PHOTOS } from './product-photos.ts';

const AMOUNT_RULE = 'Informe um valor maior que zero, como 1.234,56';
const MEASURE_RULE = 'Informe um número maior que zero, como 2,5';
const STOCK_RULE = 'Informe uma quantidade de zero para cima, como 12';
const PHOTO_RULE = 'Informe um endereço que comece com https://';

/** A page may show only the shop's own photos and those on https. */
function isShowable(url: string): boolean {
  return isStoredPhoto(url) || (URL.parse(url)?.protocol === 'https:' && !url.includes('\0'));
}

function textOrNone(most: number): z.ZodType<string | null, string | null> {
  return requiredText(0, 'Texto inválido', most)
    .nullable()
    .transform((text) => text || null);
}

const amount = z
  .int(AMOUNT_RULE)
  .min(1, AMOUNT_RULE)
  .max(MAX_PRICE_CENTS, 'Valor alto demais')
  .nullable();

const measure = z
  .number(MEASURE_RULE)
  .positive(MEASURE_RULE)
  .max(MAX_QUANTITY, 'Quantidade grande demais')
  .refine(hasThreeDecimalsAtMost, 'Use até três casas decimais')
  .nullable();

export const productFieldsSchema = z.strictObject({
  reference: requiredText(1, 'Informe a referência', 64),
  name: requiredText(1, 'Informe o nome do produto', 500),
  displayName: textOrNone(500),
  description: textOrNone(20_000),
  /** The API's name for what the product is filed under: its subcategory, or else its category. */
  placeId: categoryIdField.nullable(),
  brand: textOrNone(120),
  unit: requiredText(1, 'Informe a unidade', 20),
  pricing: z.enum(['margin', 'fixed']),
  costCents: amount,
  priceCents: amount,
  offerPriceCents: amount,
  offerLastDay: z.iso
    .date('Informe uma data válida')
    .refine((day) => day < '2100', 'Informe uma data válida')
    .nullable(),
  quantityPrices: z
    .array(z.strictObject({ fromQuantity: measure.unwrap(), unitPriceCents: amount.unwrap() }))
    .max(MOST_QUANTITY_PRICES, `Use até ${MOST_QUANTITY_PRICES} preços por quantidade`)
    .transform((prices) => prices.toSorted((a, b) => a.fromQuantity - b.fromQuantity)),
  /** Null: the unit's default. */
  quantityStep: measure,
  minimumQuantity: measure,
  coverageSqm: measure,
  weightKg: measure,
  packSize: measure,
  /** Reserved units included. Null: untracked. */
  stockOnHand: z
    .number(STOCK_RULE)
    .min(0, STOCK_RULE)
    .max(MAX_QUANTITY, 'Quantidade grande demais')
    .refine(hasThreeDecimalsAtMost, 'Use até três casas decimais')
    .nullable(),
  ncm: textOrNone(20)
    .transform((typed) => typed?.replace(/[\s.]/g, '') ?? null)
    .refine((ncm) => ncm === null || /^\d{8}$/.test(ncm), 'O NCM tem 8 dígitos'),
  barcode: textOrNone(32),
  imageUrl: textOrNone(2000),
  morePhotos: z
    .array(z.string().max(2000).refine(isShowable, PHOTO_RULE))
    .max(MOST_PHOTOS - 1, `Use até ${MOST_PHOTOS} fotos`),
  isFeatured: z.boolean(),
  isActive: z.boolean(),
});

export type ProductFields = z.output<typeof productFieldsSchema>;

export const productFieldLabels: Record<keyof ProductFields, string> = {
  reference: 'Referência',
  name: 'Nome',
  displayName: 'Como aparece na loja',
  description: 'Descrição',
  placeId: 'Categoria',
  brand: 'Marca',
  unit: 'Unidade',
  pricing: 'Tipo de preço',
  costCents: 'Preço de custo',
  priceCents: 'Preço de venda',
  offerPriceCents: 'Preço da oferta',
  offerLastDay: 'Último dia da oferta',
  quantityPrices: 'Preços por quantidade',
  quantityStep: 'Vender em múltiplos de',
  minimumQuantity: 'Quantidade mínima',
  coverageSqm: 'Rendimento',
  weightKg: 'Peso',
  packSize: 'Conteúdo da embalagem',
  stockOnHand: 'Quantidade em estoque',
  ncm: 'NCM',
  barcode: 'Código de barras',
  imageUrl: 'Foto',
  morePhotos: 'Outras fotos',
  isFeatured: 'Produto em Destaque',
  isActive: 'Visível na loja',
};

const productChangesSchema = productFieldsSchema
  .partial()
  .refine(({ imageUrl }) => !imageUrl || isShowable(imageUrl), {
    path: ['imageUrl'],
    error: PHOTO_RULE,
  });

export const newProductSchema = productChangesSchema.safeExtend({
  reference: productFieldsSchema.shape.reference,
  name: productFieldsSchema.shape.name,
});

export const productEditSchema = z.object({
  changes: productChangesSchema,
  // Only ever compared with what is stored, so it is taken exactly as it comes.
  seen: z
    .partialRecord(productFieldsSchema.keyof(), z.unknown())
    .transform((seen) => seen as Partial<ProductFields>),
});

const productViews = ['low-stock', 'featured', 'offers', 'unpriced', 'archived'] as const;

/** The category filter's value for products that have none. */
export const UNCATEGORISED = 'none';

/** The brand filter's value for products that have none. No slug starts with a dash. */
export const UNBRANDED = '-';

export const productFilterSchema = z.object({
  search: z.string().trim().max(100).optional(),
  /** Left out: every product that is not archived. */
  view: z.enum(productViews).optional(),
  placeId: z.union([categoryIdField, z.literal(UNCATEGORISED)]).optional(),
  /** A brand's slug. */
  brand: z.string().max(400).optional(),
});

export const adminProductQuerySchema = productFilterSchema.extend({
  /** Left out: by relevance when searching, else by name. */
  sort: z.enum(['name', 'name-desc', 'cheapest', 'dearest', 'scarcest', 'most-stocked']).optional(),
  ...pagingFields,
});

export const lookAlikeQuerySchema = z.object({ reference: z.string().trim().max(64).default('') });

export const bulkChangeSchema = z.object({
  ids: z.array(z.guid()).min(1, 'Selecione ao menos um produto').max(1000),
  change: productFieldsSchema.pick({ placeId: true, isFeatured: true, isActive: true }).partial(),
});

export type NewProduct = z.output<typeof newProductSchema>;
export type ProductFilter = z.output<typeof productFilterSchema>;
export type AdminProductQuery = z.output<typeof adminProductQuerySchema>;
export type BulkChange = z.output<typeof bulkChangeSchema>;

/** Cost included: for admins alone. */
export interface AdminProduct extends ProductFields {
  id: string;
  categoryName: string | null;
  subcategoryName: string | null;
  /** Whether shoppers get the offer's price now. */
  isOnOffer: boolean;
  reserved: number;
  /** What can be bought now. Null: untracked. */
  available: number | null;
}
