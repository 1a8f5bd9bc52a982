/** One way to narrow a list, and how many products it leaves. */
export interface Facet {
  slug: string;
  name: string;
  count: number;
}

/** How many products share one subcategory and one brand. */
export interface FacetCell {
  subcategoryId: string | null;
  brandSlug: string | null;
  brand: string | null;
  count: number;
}

export function brandFacets(cells: readonly FacetCell[]): Facet[] {
  const bySlug = new Map<string, Facet>();
  for (const { brandSlug: slug, brand: name, count } of cells) {
    if (!slug || !name) continue;
    bySlug.set(slug, { slug, name, count: count + (bySlug.get(slug)?.count ?? 0) });
  }
  return [...bySlug.values()].sort((first, second) => (first.slug < second.slug ? -1 : 1));
}

export function subcategoryFacets(
  subcategories: readonly { id: string; slug: string; name: string }[],
  cells: readonly FacetCell[],
): Facet[] {
  return subcategories.map(({ id, slug, name }) => ({
    slug,
    name,
    count: cells.reduce((sum, cell) => sum + (cell.subcategoryId === id ? cell.count : 0), 0),
  }));
}
