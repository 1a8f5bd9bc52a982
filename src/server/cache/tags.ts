/** A cached page carries a tag for each thing it shows; a change purges the tags it touches. */
export const tags = {
  /** Every page: the header and the footer show the settings. */
  shop: 'shop',
  /** Every page that shows a product or a category. */
  catalog: 'catalog',
  /** Lists that are not confined to one category or brand, searches included. */
  allProducts: 'all-products',
  /** Every list that answers a search. */
  searches: 'searches',
  /** The lists of featured products and of offers. */
  featured: 'featured',
  /** Which categories exist, and their names. */
  categories: 'categories',
  categoryCounts: 'category-counts',
  /** The lists of one top-level category and of its subcategories. */
  category: (id: string): string => `category:${id}`,
  brand: (slug: string): string => `brand:${slug}`,
  /** A product's own page, the only one that shows how much is in stock. */
  product: (id: string): string => `product:${id}`,
  /** A product's card on a page that no list tag covers, as among related products. */
  card: (id: string): string => `card:${id}`,
  /** Pages that show what a family's products cost or whether they can be bought. */
  family: (id: string): string => `family:${id}`,
  /** Pages that differ when the shop has delivery zones or pickup. */
  delivery: 'delivery',
  content: (pageKey: string): string => `content:${pageKey}`,
} as const;

/** Room for the largest order: the pages, cards and brands of 300 products that all sell out. */
export const MOST_TAGS_PER_PURGE = 1000;

function isAboutCatalog(tag: string): boolean {
  return tag !== tags.shop && tag !== tags.delivery && !tag.startsWith(tags.content(''));
}

/** A page's own tags and the wide ones that cover them. */
export function withWideTags(own: readonly string[]): string[] {
  return [tags.shop, ...(own.some(isAboutCatalog) ? [tags.catalog] : []), ...own];
}

/** Drops repeats. Past a point, as in an import, one wide tag stands for all the narrow ones. */
export function condenseTags(list: readonly string[]): string[] {
  const distinct = [...new Set(list)];
  if (distinct.length <= MOST_TAGS_PER_PURGE) return distinct;
  return [tags.catalog, ...distinct.filter((tag) => !isAboutCatalog(tag))];
}
