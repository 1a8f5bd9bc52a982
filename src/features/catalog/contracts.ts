import * as z from '#lib/zod.ts';
import { pagingFields, type Page } from '#lib/paging.ts';
import type { RunningOffer } from '#features/pricing/offer.ts';
import { searchField } from '#features/search/contracts.ts';
import type { QuantityPrice } from '#server/schema/catalog.ts';
import { MOST_IDS_PER_LOOKUP } from './lookup-limit.ts';

export interface Category {
  id: string;
  name: string;
  slug: string;
  productCount: number;
}

/** What a shopper may know of a product in a list. */
export interface ProductSummary {
  id: string;
  reference: string;
  /** As imported or typed. Show `shownName(product)` to a shopper. */
  name: string;
  displayName: string | null;
  unit: string;
  quantityStep: number;
  minimumQuantity: number | null;
  /** What it costs now, offer included. Null: not for sale. */
  priceCents: number | null;
  offer: RunningOffer | null;
  /** What can be bought now. Null: untracked. */
  stock: number | null;
  imageUrl: string | null;
  brand: string | null;
  categoryName: string | null;
  isFeatured: boolean;
}

export interface ProductDetail extends ProductSummary {
  description: string | null;
  ncm: string | null;
  barcode: string | null;
  /** Those after the main one. */
  morePhotos: string[];
  /** The area that one box or can covers. */
  coverageSqm: number | null;
  /** Of one unit. */
  weightKg: number | null;
  /** What one package holds: in the product's unit when that is a measure, else in pieces. */
  packSize: number | null;
  quantityPrices: QuantityPrice[];
  categoryId: string | null;
  categorySlug: string | null;
  subcategoryId: string | null;
}

export const productSorts = ['nome', 'preco-asc', 'preco-desc'] as const;
export type ProductSort = (typeof productSorts)[number];

export interface SearchResults extends Page<ProductSummary> {
  /** No product has every word, and these are the nearest. */
  isApproximate: boolean;
}

/** An id and its comma, with room for one that is malformed, which simply finds nothing. */
const MOST_CHARACTERS_PER_ID = 64;

export const productQuerySchema = z.object({
  search: searchField.optional(),
  categoria: z.string().max(200).optional(),
  sort: z.enum(productSorts).optional(),
  ...pagingFields,
});

export const lookupQuerySchema = z.object({
  ids: z
    .string()
    .max(MOST_IDS_PER_LOOKUP * MOST_CHARACTERS_PER_ID)
    .transform((list) => list.split(','))
    .pipe(z.array(z.string()).max(MOST_IDS_PER_LOOKUP)),
});
