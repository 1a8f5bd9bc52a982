import type { CategoryNode } from '#features/catalog/category-tree.ts';
import { slugify } from '#lib/text.ts';
import type { CategoryGroup } from '../proposal.ts';
import type { ShelvedProduct } from './find-shelf.ts';
import { destinationsIn } from './shop-categories.ts';

const grounds = {
  sure: {
    isSure: true,
    reason: 'Pelo nome do produto, pelo NCM ou por onde você já pôs produtos parecidos.',
  },
  guess: { isSure: false, reason: 'O nome lembra esta categoria, mas pode ser outra coisa.' },
  deeper: { isSure: false, reason: 'Já estão na categoria e ganhariam uma subcategoria.' },
};

/** Only for products with no category, or with no subcategory in the category that they belong in. */
export function proposeCategories(
  products: readonly ShelvedProduct[],
  categories: readonly CategoryNode[],
): CategoryGroup[] {
  const destinationOf = destinationsIn(categories, products);
  const groups = new Map<string, CategoryGroup>();

  for (const { id, shelved, categoryId, subcategoryId } of products) {
    if (!shelved || subcategoryId !== null) continue;
    const { path, ...destination } = destinationOf(shelved.shelf);
    if (categoryId !== null && (categoryId !== destination.categoryId || path.length === 1))
      continue;

    const clearGround = categoryId === null ? 'sure' : 'deeper';
    const ground = shelved.by === 'guess' ? 'guess' : clearGround;
    const title = path.join(' › ');
    const key = `category:${ground}:${path.map(slugify).join('/')}`;
    const group = groups.get(key) ?? {
      kind: 'category',
      key,
      title,
      path,
      ...grounds[ground],
      members: [],
    };
    group.members.push({ productId: id });
    groups.set(key, group);
  }
  return [...groups.values()];
}
