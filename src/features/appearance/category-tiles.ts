import type { Category } from '#features/catalog/contracts.ts';
import { categoryIllustration, ownCategoryIllustration } from '#features/catalog/illustrations.ts';
import { listingHref } from '#features/catalog/listing-params.ts';

export interface CategoryTile extends Category {
  href: string;
  /** Shown unless the owner sends a photo. */
  drawing: string;
}

export interface CategoryTiles {
  topLevel: CategoryTile[];
  /** The largest that have products, and subcategories too when those are few. */
  home: CategoryTile[];
}

type Filed = Category & { parentId: string | null };

const MOST_ON_HOME = 10;
const FEW = 3;
const FULL_ROW = 8;
/** They go last: a phone shows only the first three tiles. */
const LEFTOVERS = /^(diversos|outros|geral)$/;

function largestFirst<Item extends Category>(categories: readonly Item[]): Item[] {
  return categories
    .filter(({ productCount }) => productCount > 0)
    .sort((a, b) => b.productCount - a.productCount);
}

/** Only those whose name says what to draw. */
function subcategoryTiles(all: readonly Filed[]): (CategoryTile & Filed)[] {
  return largestFirst(all).flatMap((category) => {
    const parent = all.find(({ id }) => id === category.parentId);
    const drawing = parent && ownCategoryIllustration(category.name);
    if (!drawing) return [];
    const href = listingHref(`/categoria/${parent.slug}`, { subcategoria: category.slug });
    return { ...category, href, drawing };
  });
}

/** A category whose name says nothing, like `Linha Imobiliária`, borrows a subcategory's drawing. */
export function categoryTilesOf(all: readonly Filed[]): CategoryTiles {
  const subcategories = subcategoryTiles(all);
  const drawn = new Set<string>();
  const isNew = ({ drawing }: CategoryTile): boolean => !drawn.has(drawing);

  const topLevel = all
    .filter(({ parentId }) => parentId === null)
    .map((category) => {
      const drawing =
        ownCategoryIllustration(category.name) ??
        subcategories.find((each) => each.parentId === category.id && isNew(each))?.drawing ??
        categoryIllustration(category.name);
      drawn.add(drawing);
      return { ...category, href: `/categoria/${category.slug}`, drawing };
    });

  const largest = largestFirst(topLevel).slice(0, MOST_ON_HOME);
  const home: CategoryTile[] = topLevel
    .filter((tile) => largest.includes(tile))
    .sort((a, b) => Number(LEFTOVERS.test(a.slug)) - Number(LEFTOVERS.test(b.slug)));
  for (const tile of largest.length <= FEW ? subcategories : []) {
    if (home.length < FULL_ROW && isNew(tile)) home.push(tile);
    drawn.add(tile.drawing);
  }
  return { topLevel, home };
}
