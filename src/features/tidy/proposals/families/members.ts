import { compareMeasures } from '#features/catalog/traits/measures.ts';
import type { ShelvedProduct } from '../filing/find-shelf.ts';
import { stemOf } from '../words.ts';
import type { Stretch } from './options.ts';

export interface Candidate {
  product: ShelvedProduct;
  stretches: Stretch[];
  options: Stretch[];
}

export const valueOf = ({ text }: Stretch): string => stemOf(text);

/** For each, the options that not all of them have. `25mm, 25mm` has one more than `25mm`. */
function varyingIn(alike: readonly Candidate[]): Map<Candidate, Stretch[]> {
  const shared = alike
    .map(({ options }) => options.map(valueOf))
    .reduce((common, values) => common.filter((value) => take(values, value)));
  return new Map(
    alike.map((candidate) => {
      const left = [...shared];
      return [candidate, candidate.options.filter((option) => !take(left, valueOf(option)))];
    }),
  );
}

function take(values: string[], value: string): boolean {
  const at = values.indexOf(value);
  return at >= 0 && values.splice(at, 1).length > 0;
}

export interface Member extends Candidate {
  varying: Stretch[];
  label: string;
}

/** With the sign that joins two measures in the name: `31mm a 53mm`, `3mm = 1/8"`. */
function labelOf(title: string, varying: readonly Stretch[]): string {
  return varying
    .map(({ text, start }, at) => {
      if (at === 0) return text;
      const between = title.slice(varying[at - 1]?.end, start);
      return (/^( [ax] | ?[/=-] ?)$/.test(between) ? between : ' ') + text;
    })
    .join('');
}

/** Those that a label tells apart. Of two with one label, the second stays on its own. */
export function membersAmong(alike: readonly Candidate[]): Member[] {
  const byLabel = new Map<string, Member>();
  for (const [candidate, varying] of varyingIn(alike)) {
    const key = varying.map(valueOf).sort().join('|');
    const label = labelOf(candidate.product.title, varying);
    if (label && !byLabel.has(key)) byLabel.set(key, { ...candidate, varying, label });
  }
  return [...byLabel.values()].sort((first, second) => compareMeasures(first.label, second.label));
}
