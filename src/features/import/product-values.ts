import type { ProductRecord } from '#features/catalog/product-record.ts';
import { isSameValue } from '#lib/edits.ts';

/** A product with its stock, which is null when untracked. */
export interface StockedRecord extends ProductRecord {
  stockOnHand: number | null;
}

/** What can change in a product, in groups that make sense only together and so are undone so. */
export const ASPECTS = {
  name: { label: 'Nome', fields: ['name'] },
  displayName: { label: 'Nome na loja', fields: ['displayName'] },
  price: { label: 'Preço', fields: ['pricing', 'costCents', 'priceCents'] },
  quantityPrices: { label: 'Preços por quantidade', fields: ['quantityPrices'] },
  stock: { label: 'Estoque', fields: ['stockOnHand'] },
  category: { label: 'Categoria', fields: ['categoryId', 'subcategoryId'] },
  unit: {
    label: 'Unidade de venda',
    fields: ['unit', 'quantityStep', 'minimumQuantity', 'coverageSqm'],
  },
  // A new unit ends an offer and what a package holds, even in a file that sets neither.
  offer: { label: 'Oferta', fields: ['offerPriceCents', 'offerEndsAt'] },
  pack: { label: 'Conteúdo da embalagem', fields: ['packSize'] },
  weight: { label: 'Peso', fields: ['weightKg'] },
  family: { label: 'Família', fields: ['familyId'] },
  brand: { label: 'Marca', fields: ['brand'] },
  description: { label: 'Descrição', fields: ['description'] },
  ncm: { label: 'NCM', fields: ['ncm'] },
  barcode: { label: 'Código de barras', fields: ['barcode'] },
  photo: { label: 'Imagem', fields: ['imageUrl'] },
  morePhotos: { label: 'Outras fotos', fields: ['morePhotos'] },
  active: { label: 'Ativo', fields: ['isActive'] },
  featured: { label: 'Destaque', fields: ['isFeatured'] },
} as const satisfies Record<string, { label: string; fields: (keyof StockedRecord)[] }>;

export type Aspect = keyof typeof ASPECTS;
export const ALL_ASPECTS = Object.keys(ASPECTS) as Aspect[];

/** Every field of some aspects of a product. */
export type Values = Partial<Pick<StockedRecord, (typeof ASPECTS)[Aspect]['fields'][number]>>;

export function valuesOf(product: Values, aspects: readonly Aspect[]): Values {
  const values: Record<string, unknown> = {};
  for (const aspect of aspects)
    for (const field of ASPECTS[aspect].fields) values[field] = product[field];
  return values;
}

export function aspectsIn(values: Values): Aspect[] {
  return ALL_ASPECTS.filter((aspect) => ASPECTS[aspect].fields[0] in values);
}

export function differIn(aspect: Aspect, first: Values, second: Values): boolean {
  return ASPECTS[aspect].fields.some((field) => !isSameValue(first[field], second[field]));
}

/** What one row does to the catalogue. */
export interface RowEffect {
  before: StockedRecord | null;
  after: StockedRecord;
  outcome: 'created' | 'updated' | 'unchanged';
  /** Empty unless it is updated. */
  changed: Aspect[];
}
