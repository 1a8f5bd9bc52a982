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
} as const;

export type Field = keyof typeof FIELD_LABELS;

export function isField(name: string): name is Field {
  return Object.hasOwn(FIELD_LABELS, name);
}

export const FIELDS: readonly Field[] = Object.keys(FIELD_LABELS).filter(isField);

export const NUMBER_FIELDS = ['price', 'cost', 'stock', 'step', 'minimum', 'coverage'] as const;
export type NumberField = (typeof NUMBER_FIELDS)[number];

/** The column of each field, counted from 0. */
export type Mapping = Partial<Record<Field, number>>;
