import { slugify } from '#lib/text.ts';

export interface CategoryNode {
  id: string;
  parentId: string | null;
  name: string;
  slug: string;
}

/** A slug that a category had, under the parent it had then. */
export interface FormerName {
  parentId: string | null;
  slug: string;
  categoryId: string;
}

/** The category and subcategory that a product is filed under. The tree has two levels. */
export interface Filing {
  categoryId: string | null;
  subcategoryId: string | null;
}

export function filingUnder(node: Pick<CategoryNode, 'id' | 'parentId'> | null): Filing {
  if (!node?.parentId) return { categoryId: node?.id ?? null, subcategoryId: null };
  return { categoryId: node.parentId, subcategoryId: node.id };
}

/**
 * Finds categories by slug, so that `Elétrico` and `ELETRICO` are one, and notes the new ones. A
 * former name finds what the category became, unless another has taken that name since.
 */
export class CategoryTree {
  /** Parents come before their children. */
  readonly added: CategoryNode[] = [];
  readonly #byPath = new Map<string, CategoryNode>();
  readonly #byId: Map<string, CategoryNode>;
  /** A price list names the same few categories on every row. */
  readonly #slugs = new Map<string, string>();

  constructor(stored: readonly CategoryNode[], formerNames: readonly FormerName[] = []) {
    this.#byId = new Map(stored.map((node) => [node.id, node]));
    for (const { parentId, slug, categoryId } of formerNames) {
      const node = this.#byId.get(categoryId);
      if (node) this.#byPath.set(`${parentId}/${slug}`, node);
    }
    for (const node of stored) this.#byPath.set(`${node.parentId}/${node.slug}`, node);
  }

  find(parentId: string | null, name: string): CategoryNode | undefined {
    return this.#byPath.get(`${parentId}/${this.#slugOf(name)}`);
  }

  parentOf({ parentId }: CategoryNode): CategoryNode | undefined {
    return parentId ? this.#byId.get(parentId) : undefined;
  }

  /** Naming only the category a product is already in keeps its subcategory. */
  file(path: readonly string[] | undefined, current: Filing | null): Filing {
    const kept = {
      categoryId: current?.categoryId ?? null,
      subcategoryId: current?.subcategoryId ?? null,
    };
    if (path === undefined) return kept;

    const [name, subName] = path.filter((part) => this.#slugOf(part) !== '');
    if (name === undefined) return filingUnder(null);

    const first = this.find(null, name) ?? this.#add(null, name);
    const node = subName === undefined ? first : this.#under(first, subName);
    return node.id === kept.categoryId ? kept : filingUnder(node);
  }

  #slugOf(name: string): string {
    const slug = this.#slugs.get(name) ?? slugify(name);
    this.#slugs.set(name, slug);
    return slug;
  }

  /** A category that has since been nested has no room for a level below it. */
  #under(parent: CategoryNode, name: string): CategoryNode {
    return this.find(parent.id, name) ?? (parent.parentId ? parent : this.#add(parent.id, name));
  }

  #add(parentId: string | null, name: string): CategoryNode {
    const node = { id: crypto.randomUUID(), parentId, name: name.trim(), slug: slugify(name) };
    this.#byPath.set(`${parentId}/${node.slug}`, node);
    this.added.push(node);
    return node;
  }
}
