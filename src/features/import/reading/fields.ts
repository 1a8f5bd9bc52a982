/** What a column can hold, and what the shopkeeper calls it. */
export const FIELD_LABELS = {
  reference: 'Referência',
  name: 'Nome',
  description: 'Descrição',
  unit: 'Unidade',
  category: 'Categoria',
  subcategory: 'Subcategoria',
  brand: 'Marca',
  cost: 'Custo',
  price: 'Preço de venda',
  stock: 'Estoque',
  ncm: 'NCM',
  barcode: 'Código de barras',
  photo: 'Imagem',
  active: 'Ativo',
  featured: 'Destaque',
  step: 'Múltiplo de venda',
  minimum: 'Quantidade mínima',
  coverage: 'Rendimento (m²)',
  offerPrice: 'Preço da oferta',
  offerFirstDay: 'Primeiro dia da oferta',
  offerLastDay: 'Último dia da oferta',
  wholesalePrice: 'Preço atacado',
  wholesaleQuantity: 'Qtd atacado',
  wholesalePrice2: 'Preço atacado 2',
  wholesaleQuantity2: 'Qtd atacado 2',
  wholesalePrice3: 'Preço atacado 3',
  wholesaleQuantity3: 'Qtd atacado 3',
  wholesalePrice4: 'Preço atacado 4',
  wholesaleQuantity4: 'Qtd atacado 4',
  wholesalePrice5: 'Preço atacado 5',
  wholesaleQuantity5: 'Qtd atacado 5',
  weight: 'Peso (kg)',
} as const;

export type Field = keyof typeof FIELD_LABELS;

export function isField(name: string): name is Field {
  return Object.hasOwn(FIELD_LABELS, name);
}

export const FIELDS: readonly Field[] = Object.keys(FIELD_LABELS).filter(isField);

/** The two columns of each quantity price, as many as a product may have. */
export const TIERS = [
  { price: 'wholesalePrice', quantity: 'wholesaleQuantity' },
  { price: 'wholesalePrice2', quantity: 'wholesaleQuantity2' },
  { price: 'wholesalePrice3', quantity: 'wholesaleQuantity3' },
  { price: 'wholesalePrice4', quantity: 'wholesaleQuantity4' },
  { price: 'wholesalePrice5', quantity: 'wholesaleQuantity5' },
] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_FIELDS = TIERS.flatMap(({ price, quantity }) => [price, quantity]);

/** Read only when the owner asks for offers, and never exported. */
export const OFFER_FIELDS: readonly Field[] = ['offerPrice', 'offerFirstDay', 'offerLastDay'];

export const MONEY_FIELDS = [
  'price',
  'cost',
  'offerPrice',
  ...TIERS.map(({ price }) => price),
] as const;
export type MoneyField = (typeof MONEY_FIELDS)[number];

export function isMoneyField(field: Field): boolean {
  return MONEY_FIELDS.some((each) => each === field);
}

/** Every field, less an offer's and the columns of the quantity prices past the first `count`. */
export function fieldsWithTiers(count: number): Field[] {
  const spare: readonly Field[] = [...OFFER_FIELDS, ...TIER_FIELDS.slice(count * 2)];
  return FIELDS.filter((field) => !spare.includes(field));
}

export const NUMBER_FIELDS = [
  'price',
  'cost',
  'offerPrice',
  'stock',
  'step',
  'minimum',
  'coverage',
  'weight',
  ...TIER_FIELDS,
] as const;
export type NumberField = (typeof NUMBER_FIELDS)[number];

/** What products are grouped by, under a name that shoppers see. */
export const GROUP_FIELDS: readonly Field[] = ['category', 'subcategory', 'brand'];

/** The column of each field, counted from 0. */
export type Mapping = Partial<Record<Field, number>>;

/** Those worth offering: the columns of a further quantity price only once the last is in use. */
export function fieldsToOffer(mapping: Mapping): Field[] {
  return fieldsWithTiers(TIERS.findLastIndex(({ price }) => mapping[price] !== undefined) + 2);
}
