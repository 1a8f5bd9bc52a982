import type { ProductRecord } from '#features/catalog/product-record.ts';
import { editRow } from '#features/import/edit-row.ts';
import type { ProductRow } from '#features/import/reading/price-list.ts';
import type { GroupFacts, TidyKind } from './contracts.ts';
import { fewestMembers } from './group-facts.ts';

export interface TickedMember {
  productId: string;
  reference: string;
  wording: string | null;
  seen: Partial<ProductRecord>;
}

export interface TickedGroup {
  kind: TidyKind;
  facts: GroupFacts;
  members: readonly TickedMember[];
}

type Changes = Omit<ProductRow['changes'], 'reference'>;

function changesOf({ kind, facts: { value, familyId } }: TickedGroup): Changes {
  const [name = ''] = value;
  if (kind === 'name') return {};
  if (kind === 'category') return { categoryPath: value };
  if (kind === 'brand') return { brand: name };
  return familyId ? { familyId } : { familyId: crypto.randomUUID(), newFamilyName: name };
}

/** One row for each product, with all that was ticked for it. */
export function tidyRows(groups: readonly TickedGroup[]): ProductRow[] {
  const rows = new Map<string, ProductRow>();
  for (const group of groups) {
    if (group.members.length < fewestMembers(group.kind, group.facts)) continue;
    const shared = changesOf(group);
    for (const { productId, reference, wording, seen } of group.members) {
      const earlier = rows.get(productId);
      const own = group.kind === 'name' ? { displayName: wording } : shared;
      rows.set(
        productId,
        editRow({ ...earlier?.changes, reference, ...own }, { ...earlier?.seen, ...seen }),
      );
    }
  }
  return [...rows.values()];
}
