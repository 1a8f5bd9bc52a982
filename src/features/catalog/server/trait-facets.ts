import { count } from 'drizzle-orm';
import { colourNames } from '#features/search/vocabulary/colours.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { Facet } from '../facets.ts';
import { compareMeasures } from '../traits/measures.ts';
import { conditionFor, type ProductFilter } from './product-queries.ts';

/** The commonest. A subcategory or a search brings out the rest. */
const MOST_SIZES = 80;

export interface TraitFacets {
  sizes: Facet[];
  colours: Facet[];
}

/** How many products share their sizes and their colour. */
interface Cell {
  sizes: string[] | null;
  colour: string | null;
  count: number;
}

function tally(cells: readonly Cell[], valuesOf: (cell: Cell) => string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const cell of cells) {
    for (const value of valuesOf(cell)) counts.set(value, (counts.get(value) ?? 0) + cell.count);
  }
  return counts;
}

function sizeFacets(cells: readonly Cell[]): Facet[] {
  return [...tally(cells, ({ sizes }) => sizes ?? [])]
    .map(([name, total]) => ({ slug: name, name, count: total }))
    .sort((first, second) => second.count - first.count || (first.name < second.name ? -1 : 1))
    .slice(0, MOST_SIZES)
    .sort((first, second) => compareMeasures(first.name, second.name));
}

function colourFacets(cells: readonly Cell[]): Facet[] {
  const counts = tally(cells, ({ colour }) => (colour ? [colour] : []));
  return Object.entries(colourNames)
    .map(([slug, name]) => ({ slug, name, count: counts.get(slug) ?? 0 }))
    .filter((facet) => facet.count > 0);
}

/** Each is counted under every other filter. The whole catalogue has none: its sizes are of everything. */
export async function traitFacets(
  db: Database,
  { size, colour, ...others }: ProductFilter,
): Promise<TraitFacets> {
  const { categoryId, brandSlug, onlyPromoted, match } = others;
  if (![categoryId, brandSlug, onlyPromoted, match, size, colour].some(Boolean))
    return { sizes: [], colours: [] };

  const cells = await db
    .select({ sizes: products.sizes, colour: products.colour, count: count() })
    .from(products)
    .where(conditionFor(others))
    .groupBy(products.sizes, products.colour);
  return {
    sizes: sizeFacets(cells.filter((cell) => !colour || cell.colour === colour)),
    colours: colourFacets(cells.filter((cell) => !size || cell.sizes?.includes(size))),
  };
}
