import { and, count, desc, isNotNull, sql } from 'drizzle-orm';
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

async function sizeFacets(db: Database, filter: ProductFilter): Promise<Facet[]> {
  const size = sql<string>`unnest(${products.sizes})`;
  const found = await db
    .select({ slug: size, count: count() })
    .from(products)
    .where(conditionFor({ ...filter, size: undefined }))
    .groupBy(size)
    .orderBy(desc(count()), size)
    .limit(MOST_SIZES);
  return found
    .map((facet) => ({ ...facet, name: facet.slug }))
    .sort((first, second) => compareMeasures(first.name, second.name));
}

async function colourFacets(db: Database, filter: ProductFilter): Promise<Facet[]> {
  const found = await db
    .select({ colour: products.colour, count: count() })
    .from(products)
    .where(and(conditionFor({ ...filter, colour: undefined }), isNotNull(products.colour)))
    .groupBy(products.colour);
  return Object.entries(colourNames).flatMap(([slug, name]) =>
    found.filter(({ colour }) => colour === slug).map((row) => ({ slug, name, count: row.count })),
  );
}

/** Each is counted under every other filter. The whole catalogue has none: its sizes are of everything. */
export async function traitFacets(db: Database, filter: ProductFilter): Promise<TraitFacets> {
  const { categoryId, brandSlug, onlyPromoted, match, size, colour } = filter;
  if (![categoryId, brandSlug, onlyPromoted, match, size, colour].some(Boolean))
    return { sizes: [], colours: [] };
  const [sizes, colours] = await Promise.all([sizeFacets(db, filter), colourFacets(db, filter)]);
  return { sizes, colours };
}
