import type { CategoryNode } from '#features/catalog/category-tree.ts';
import { categoryDrawing } from '#features/catalog/drawings/categories.ts';
import { analyse } from '#features/search/analysis/analyse.ts';
import { remembered } from '../remembered.ts';
import type { Shelf, ShelvedProduct } from './find-shelf.ts';

/** Where a shelf's products go in this shop. */
export interface Destination {
  path: string[];
  /** The shop's category that the path starts with. Null: it would be created. */
  categoryId: string | null;
}

const FEWEST_EXAMPLES = 2;
const LEAST_AGREEMENT = 0.7;

const meaningOf = remembered((name) =>
  analyse(name)
    .map(({ text }) => text)
    .sort()
    .join(' '),
);

function keyOf({ department, subcategory }: Shelf): string {
  return `${department} › ${subcategory}`;
}

/** The value that nearly all of these are. */
function usualOf(values: readonly (string | null)[]): string | undefined {
  const enough = Math.max(FEWEST_EXAMPLES, values.length * LEAST_AGREEMENT);
  return (
    [...Map.groupBy(values, (value) => value)].find(([, same]) => same.length >= enough)?.[0] ??
    undefined
  );
}

/** Follows the shop's own filing where it has one, then its categories' names, then the demo's. */
export function destinationsIn(
  categories: readonly CategoryNode[],
  products: readonly ShelvedProduct[],
): (shelf: Shelf) => Destination {
  const byId = new Map(categories.map((node) => [node.id, node]));
  const roots = categories.filter(({ parentId }) => parentId === null);
  const examples = Map.groupBy(
    products.filter(({ categoryId }) => categoryId !== null),
    ({ shelved }) => shelved?.by === 'name' && keyOf(shelved.shelf),
  );

  function at(node: CategoryNode): Destination {
    const parent = byId.get(node.parentId ?? '');
    return {
      path: parent ? [parent.name, node.name] : [node.name],
      categoryId: parent?.id ?? node.id,
    };
  }

  function decide(shelf: Shelf): Destination {
    const { department, subcategory } = shelf;
    const filed = examples.get(keyOf(shelf)) ?? [];
    const usual = byId.get(usualOf(filed.map(({ subcategoryId }) => subcategoryId)) ?? '');
    if (usual) return at(usual);

    const usualRoot = byId.get(usualOf(filed.map(({ categoryId }) => categoryId)) ?? '');
    const root =
      usualRoot ??
      roots.find(({ name }) => meaningOf(name) === meaningOf(department)) ??
      roots.find(({ name }) => categoryDrawing(name) === categoryDrawing(department));
    const namesakes = categories.filter(
      ({ name }) => subcategory !== null && meaningOf(name) === meaningOf(subcategory),
    );
    const namesake =
      namesakes.find(({ id, parentId }) => root && (parentId ?? id) === root.id) ??
      namesakes.find(({ parentId }) => !usualRoot && parentId === null);
    if (namesake) return at(namesake);

    const path = [root?.name ?? department, ...(subcategory === null ? [] : [subcategory])];
    return { path, categoryId: root?.id ?? null };
  }

  const decided = new Map<string, Destination>();
  return (shelf) => {
    const destination = decided.get(keyOf(shelf)) ?? decide(shelf);
    decided.set(keyOf(shelf), destination);
    return destination;
  };
}
