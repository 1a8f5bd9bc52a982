import type { ProductSummary } from '#features/catalog/contracts.ts';
import type { CategoryTiles } from './category-tiles.ts';

export interface Brand {
  name: string;
  slug: string;
  productCount: number;
}

/** What a claim is checked against. */
export interface ShopFacts {
  hasDelivery: boolean;
  productCount: number;
}

/** What the Aparência screen needs, besides the settings, to preview and to propose. */
export interface PreviewFacts extends ShopFacts {
  categories: CategoryTiles;
  /** Every brand that has products, the largest first. */
  brands: Brand[];
  samples: ProductSummary[];
}
