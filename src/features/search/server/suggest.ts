import { and, desc, eq, gt, like, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { availabilityOf } from '#features/catalog/availability.ts';
import type { Card } from '#features/catalog/families/family-card.ts';
import { listingHref } from '#features/catalog/listing-params.ts';
import { productImage } from '#features/catalog/product-image.ts';
import type { Paging } from '#lib/paging.ts';
import { slugify } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { categories } from '#server/schema/catalog.ts';
import type { Suggestions } from '../contracts.ts';
import { matchOrNearest } from './match-or-nearest.ts';
import type { MatchFilter } from './match-products.ts';

/** The catalogue's, passed in because the catalogue itself is built on search. */
export type ListPage = (
  db: Database,
  filter: { match: MatchFilter },
  paging: Paging,
) => Promise<Card[]>;

const PRODUCTS = { page: 1, pageSize: 6 };
const MOST_CATEGORIES = 2;

/** Those with a word that starts like the text. */
async function suggestCategories(db: Database, search: string): Promise<Suggestions['categories']> {
  const start = slugify(search);
  if (!start) return [];
  const parents = alias(categories, 'parents');
  const { name, slug, productCount } = categories;
  const found = await db
    .select({ name, slug, parent: parents.slug })
    .from(categories)
    .leftJoin(parents, eq(parents.id, categories.parentId))
    .where(and(gt(productCount, 0), or(like(slug, `${start}%`), like(slug, `%-${start}%`))))
    .orderBy(desc(productCount), slug)
    .limit(MOST_CATEGORIES);
  return found.map((category) => ({
    name: category.name,
    href: listingHref(`/categoria/${category.parent ?? category.slug}`, {
      subcategoria: category.parent ? category.slug : undefined,
    }),
  }));
}

/** What the header shows while one types. */
export async function suggest(
  db: Database,
  search: string,
  listPage: ListPage,
): Promise<Suggestions> {
  const [{ found, isApproximate }, suggested] = await Promise.all([
    matchOrNearest(
      db,
      search,
      async (match) => (match ? listPage(db, { match }, PRODUCTS) : []),
      (items) => items.length,
    ),
    suggestCategories(db, search),
  ]);
  return {
    products: found.map((product) => ({
      id: product.id,
      name: product.name,
      displayName: product.displayName,
      unit: product.unit,
      priceCents: product.priceCents,
      isSoldOut: availabilityOf(product) === 'soldOut',
      image: productImage(product),
      family: product.family,
    })),
    categories: suggested,
    isApproximate,
  };
}
