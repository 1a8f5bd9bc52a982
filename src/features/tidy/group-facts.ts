import type { ProductRecord } from '#features/catalog/product-record.ts';
import type { GroupFacts, Standing, TidyKind } from './contracts.ts';
import type { ListedProduct, ProposalGroup } from './proposals/proposal.ts';

function subjectOf(group: ProposalGroup): Pick<GroupFacts, 'value' | 'written' | 'familyId'> {
  if (group.kind === 'category') return { value: group.path };
  if (group.kind === 'brand') return { value: [group.brand] };
  if (group.kind === 'family')
    return group.familyId ? { value: [], familyId: group.familyId } : { value: [group.name] };
  return group.word ? { value: [group.word.readable], written: group.word.written } : { value: [] };
}

export function factsOf(group: ProposalGroup, isRefused: boolean): GroupFacts {
  const standing: Standing = group.isSure ? 'sure' : 'doubtful';
  const { title, reason } = group;
  return { title, reason, standing: isRefused ? 'refused' : standing, ...subjectOf(group) };
}

export function corrected(facts: GroupFacts, correction: string[] | null): GroupFacts {
  if (!correction || facts.value.length === 0) return facts;
  return {
    ...facts,
    value: correction,
    title: correction.join(' › '),
    reason: 'Corrigido por você.',
  };
}

/** A family of one is no family. */
export function fewestMembers(kind: TidyKind, { familyId }: GroupFacts): number {
  return kind === 'family' && !familyId ? 2 : 1;
}

export function wordingOf(member: ProposalGroup['members'][number]): string | null {
  if ('displayName' in member) return String(member.displayName);
  return 'label' in member ? String(member.label) : null;
}

/** What a proposal was made from and would replace. If any of it changes, the proposal is void. */
export function restsOn(kind: TidyKind, product: ListedProduct): Partial<ProductRecord> {
  const { name, displayName, categoryId, subcategoryId, brand, familyId } = product;
  const replaced = {
    name: { displayName },
    category: { categoryId, subcategoryId },
    brand: { brand },
    family: { familyId },
  };
  return { name, ...replaced[kind] };
}
