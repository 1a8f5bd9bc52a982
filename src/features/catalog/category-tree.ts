import { slugify } from '#lib/text.ts';

export interface CategoryNode {
  id: string;
  parentId: string | null;
  name: string;
  slug: string;
}

/** Where a product stands. The tree has two levels. */
export interface Placement {
  categoryId: string | null;
  subcategoryId: string | null;
}

/** Finds categories by slug, so that `Elétrico` and `ELETRICO` are one, and notes the new ones. */
export class CategoryTree {
  /** Parents come before their children. */
  readonly added: CategoryNode[] = [];
  readonly #byPath = new Map<string, CategoryNode>();

  constructor(stored: readonly CategoryNode[]) {
    for (const node of stored) this.#byPath.set(`${node.parentId}/${node.slug}`, node);
  }

  /** Naming only the category a product is already in keeps its subcategory. */
  place(path: readonly string[] | undefined, current: Placement | null): Placement {
    const kept = {
      categoryId: current?.categoryId ?? null,
      subcategoryId: current?.subcategoryId ?? null,
    };
    if (path === undefined) return kept;

    const [name, subName] = path.filter((part) => slugify(part) !== '');
    if (name === undefined) return { categoryId: null, subcategoryId: null };

    const categoryId = this.#findOrAdd(null, name);
    if (subName !== undefined) {
      return { categoryId, subcategoryId: this.#findOrAdd(categoryId, subName) };
    }
    return categoryId === kept.categoryId ? kept : { categoryId, subcategoryId: null };
  }

  #findOrAdd(parentId: string | null, name: string): string {
    const slug = slugify(name);
    const path = `${parentId}/${slug}`;
    let node = this.#byPath.get(path);
    if (!node) {
      node = { id: crypto.randomUUID(), parentId, name: name.trim(), slug };
      this.#byPath.set(path, node);
      this.added.push(node);
    }
    return node.id;
  }
}
