import { availabilityOf } from '../availability.ts';
import type { ProductSummary } from '../contracts.ts';
import { shownName } from '../shown-name.ts';
import { compareMeasures } from '../traits/measures.ts';
import { axesOf, joinedLabels, type Axis } from './axes.ts';

export interface Chip {
  label: string;
  hex: string | undefined;
  /** Where it leads: the product with this label that is most like the one on show. */
  product: ProductSummary;
  isCurrent: boolean;
  /** It does not exist with the other choices made, so following it changes one of them too. */
  changesOthers: boolean;
}

export interface FamilyOptions {
  groups: { title: string; chips: Chip[] }[];
  /** Every product, in the order of the chips. */
  rows: { label: string; product: ProductSummary }[];
}

const collator = new Intl.Collator('pt-BR', { numeric: true });
const CLOTHES = ['PP', 'P', 'M', 'G', 'GG', 'XG'];
const fitOf = (label: string): number => CLOTHES.indexOf(label.replace(/^tamanho /i, ''));
const byText = (a: string, b: string): number => fitOf(a) - fitOf(b) || collator.compare(a, b);
const orderOf = ({ isMeasure }: Axis): typeof byText => (isMeasure ? compareMeasures : byText);

/** How a shopper moves from one product to its relatives. Null when it has none. */
export function familyOptions(
  members: readonly ProductSummary[],
  currentId: string,
): FamilyOptions | null {
  const current = members.findIndex(({ id }) => id === currentId);
  if (members.length < 2 || current < 0) return null;

  const axes = axesOf(members.map((product) => ({ ...product, name: shownName(product) })));
  const choices = axes.map((axis) => [...new Set(axis.labels)].sort(orderOf(axis)));
  const names = joinedLabels(axes, members.length);
  const rows = members
    .map((product, at) => ({
      product,
      at,
      label: names[at] ?? '',
      ranks: axes.map(({ labels }, axis) => choices[axis]?.indexOf(labels[at] ?? '') ?? 0),
      changes: axes.filter(({ labels }) => labels[at] !== labels[current]).length,
      isBuyable: availabilityOf(product) === 'available',
    }))
    .sort((a, b) => a.ranks.map((rank, axis) => rank - (b.ranks[axis] ?? 0)).find(Boolean) ?? 0);
  const nearestFirst = rows.toSorted(
    (a, b) => a.changes - b.changes || Number(b.isBuyable) - Number(a.isBuyable),
  );

  const groups = axes.map(({ title, labels, shades }, axis) => ({
    title,
    chips: (choices[axis] ?? []).flatMap((label) => {
      const nearest = nearestFirst.find(({ at }) => labels[at] === label);
      if (!nearest) return [];
      const { product, at, changes } = nearest;
      const hex = shades?.[at]?.hex;
      return { label, hex, product, isCurrent: at === current, changesOthers: changes > 1 };
    }),
  }));
  return { groups, rows: rows.map(({ label, product }) => ({ label, product })) };
}
