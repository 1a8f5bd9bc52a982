import type { Category } from '#features/catalog/contracts.ts';

const MOST_ON_HOME = 10;

/** The largest categories that have products, in the order they came in. */
export function homeCategories(categories: readonly Category[]): Category[] {
  const largest = categories
    .filter(({ productCount }) => productCount > 0)
    .sort((a, b) => b.productCount - a.productCount)
    .slice(0, MOST_ON_HOME);
  return categories.filter((category) => largest.includes(category));
}
