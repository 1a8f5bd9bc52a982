import { and, count, min } from 'drizzle-orm';
import { currentPrice } from '#features/pricing/server/current-price.ts';
import { matchOrNearest } from '#features/search/server/match-or-nearest.ts';
import { slugify } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { brandFacets, subcategoryFacets, type Facet, type FacetCell } from '../facets.ts';
import type { Card } from '../families/family-card.ts';
import type { ListingParams } from '../listing-params.ts';
import { listCategories } from './categories.ts';
import { countFolded, listCards } from './list-cards.ts';
import { conditionFor, type ProductFilter } from './product-queries.ts';
import { traitFacets, type TraitFacets } from './trait-facets.ts';

const PAGE_SIZE = 24;
/** A list of so few products is taken in at a glance, whatever it opens on. */
const MOST_WITHOUT_OPENING = 2 * PAGE_SIZE;

/** The ids of the products that lead a long list, in order. The rest follow by name. */
export type ChooseOpening = (db: Database, filter: ProductFilter) => Promise<string[]>;

export interface Listing extends TraitFacets {
  items: Card[];
  /** Of products, as every count is. Pages are of cards. */
  total: number;
  cardCount: number;
  /** No product has every word of the search, and these are the nearest. */
  isApproximate: boolean;
  /** Unless the shopper sorts it, it opens on a choice of its products and not on the letter A. */
  hasOpening: boolean;
  lastPage: number;
  /** When an offer next ends anywhere in the list, which may change its order and its counts. */
  validUntil: string | null;
  subcategories: Facet[];
  brands: Facet[];
  /** The filters in force, among those above. */
  subcategory?: Facet | undefined;
  brand?: Facet | undefined;
}

export const emptyListing: Listing = {
  items: [],
  total: 0,
  cardCount: 0,
  isApproximate: false,
  hasOpening: false,
  lastPage: 1,
  validUntil: null,
  subcategories: [],
  brands: [],
  sizes: [],
  colours: [],
};

/** One page of what `scope` holds, narrowed by the address, with the ways to narrow it further. */
export async function loadListing(
  db: Database,
  scope: Pick<ProductFilter, 'categoryId' | 'brandSlug' | 'onlyPromoted'>,
  { search, subcategoria = '', marca, medida, cor, disponivel, sort, page }: ListingParams,
  chooseOpening?: ChooseOpening,
): Promise<Listing> {
  const [children, { found: allCells, match, isApproximate }] = await Promise.all([
    scope.categoryId ? listCategories(db, scope.categoryId) : [],
    matchOrNearest(
      db,
      search,
      (tried) => countCells(db, { ...scope, match: tried }),
      (found) => found.length,
    ),
  ]);
  const child = children.find(({ slug }) => slug === slugify(subcategoria));
  const brandSlug = scope.brandSlug ?? (marca && slugify(marca));
  const traits = { size: medida, colour: cor, onlyAvailable: disponivel !== undefined };
  const filter = { ...scope, ...traits, match, sort, brandSlug, subcategoryId: child?.id };
  const inScope = allCells.filter((cell) => !child || cell.subcategoryId === child.id);
  const opening = !match && sumOf(inScope) > MOST_WITHOUT_OPENING ? chooseOpening : undefined;
  const [{ items, folded }, cells, facets, validUntil] = await Promise.all([
    listPageOfCards(db, filter, page, sort ? undefined : opening),
    Object.values(traits).some(Boolean) ? countCells(db, { ...scope, ...traits, match }) : allCells,
    traitFacets(db, filter),
    firstOfferEnd(db, { ...scope, match }),
  ]);

  // Each facet is counted under the other one, so that no option leads to an empty list.
  const isOfBrand = (cell: FacetCell): boolean => !brandSlug || cell.brandSlug === brandSlug;
  const ofChild = cells.filter((cell) => !child || cell.subcategoryId === child.id);
  const subcategories = subcategoryFacets(children, cells.filter(isOfBrand));
  const total = sumOf(ofChild.filter(isOfBrand));
  return {
    ...facets,
    items,
    total,
    cardCount: total - folded,
    isApproximate,
    hasOpening: opening !== undefined,
    lastPage: Math.max(1, Math.ceil((total - folded) / PAGE_SIZE)),
    validUntil,
    subcategories: subcategories.filter((facet) => facet.count > 0),
    subcategory: subcategories.find(({ slug }) => slug === child?.slug),
    brands: scope.brandSlug ? [] : brandFacets(ofChild),
    brand: brandFacets(allCells).find(({ slug }) => slug === brandSlug),
  };
}

function sumOf(cells: readonly FacetCell[]): number {
  return cells.reduce((sum, cell) => sum + cell.count, 0);
}

async function listPageOfCards(
  db: Database,
  filter: ProductFilter,
  page: number,
  chooseOpening: ChooseOpening | undefined,
): Promise<{ items: Card[]; folded: number }> {
  const paging = { page, pageSize: PAGE_SIZE };
  const counting = countFolded(db, filter);
  if (!chooseOpening) {
    const [items, folded] = await Promise.all([listCards(db, filter, paging), counting]);
    return { items, folded };
  }
  const [leaders, folded] = await Promise.all([chooseOpening(db, filter), counting]);
  return { items: await listCards(db, filter, paging, { leaders, folded }), folded };
}

/** Asks only for what the index `products_by_facet` holds, so that no row has to be read. */
function countCells(db: Database, filter: ProductFilter): Promise<FacetCell[]> {
  const { subcategoryId, brandSlug, brand } = products;
  return db
    .select({ subcategoryId, brandSlug, brand, count: count() })
    .from(products)
    .where(conditionFor(filter))
    .groupBy(subcategoryId, brandSlug, brand)
    .orderBy(subcategoryId, brandSlug, brand);
}

async function firstOfferEnd(db: Database, filter: ProductFilter): Promise<string | null> {
  const [first] = await db
    .select({ endsAt: min(products.offerEndsAt) })
    .from(products)
    .where(and(conditionFor(filter), currentPrice.isOnOffer));
  return first?.endsAt ?? null;
}
