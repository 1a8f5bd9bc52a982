import type { CategoryNode } from '#features/catalog/category-tree.ts';

/** What the rules read of a product. They are given the whole catalogue, tidied or not. */
export interface ListedProduct {
  id: string;
  name: string;
  /** Null: not tidied yet. */
  displayName: string | null;
  ncm: string | null;
  unit: string;
  brand: string | null;
  categoryId: string | null;
  subcategoryId: string | null;
  familyId: string | null;
}

export interface TidyContext {
  categories: readonly CategoryNode[];
  families: readonly { id: string; name: string }[];
  /** The owner's corrections: a name group's `word.written`, and what to write in its place. */
  spellings?: Readonly<Record<string, string>>;
}

/** What the owner ticks, unticks or corrects at once. A product is in one group of each kind at most. */
interface Group {
  /** Unique among all groups, and the same on every run over the same catalogue. */
  key: string;
  /** `REG. → Registro`, `Hidráulico › Registros`, a brand, or a family's name. */
  title: string;
  /** One sentence for the owner. */
  reason: string;
  /** A doubtful group starts unticked. */
  isSure: boolean;
}

/** A name that changes in several ways is listed under the one that most deserves a look. */
export interface NameGroup extends Group {
  kind: 'name';
  /** The word that the group is about, to be corrected through `spellings`. Null: there is none. */
  word: { written: string; readable: string } | null;
  members: { productId: string; displayName: string }[];
}

export interface CategoryGroup extends Group {
  kind: 'category';
  /** A category and perhaps a subcategory, by the shop's own names where it has them. */
  path: string[];
  members: { productId: string }[];
}

export interface BrandGroup extends Group {
  kind: 'brand';
  brand: string;
  members: { productId: string }[];
}

export interface FamilyGroup extends Group {
  kind: 'family';
  name: string;
  /** The existing family that the members join. Null: a new one, of two members or more. */
  familyId: string | null;
  /** `label` tells a member from the others: `25 mm`, `Azul 3,6 L`. */
  members: { productId: string; label: string }[];
}

export type ProposalGroup = NameGroup | CategoryGroup | BrandGroup | FamilyGroup;

/** In each list the doubtful groups come first, and then the largest. */
export interface Proposals {
  names: NameGroup[];
  categories: CategoryGroup[];
  brands: BrandGroup[];
  families: FamilyGroup[];
}
