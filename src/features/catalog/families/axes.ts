import type { Shade } from '#features/search/vocabulary/colours.ts';
import { fold } from '#lib/text.ts';
import { unitOf } from '../traits/measures.ts';
import { differencesAmong } from './differences.ts';

/** One way in which a family's products differ, with a label for each product, in their order. */
export interface Axis {
  title: string;
  isMeasure: boolean;
  labels: string[];
  shades?: (Shade | null)[];
}

const titlesByUnit: Readonly<Record<string, string>> = {
  m: 'Comprimento',
  'mm²': 'Bitola',
  ml: 'Volume',
  L: 'Volume',
  g: 'Peso',
  kg: 'Peso',
  A: 'Corrente',
  W: 'Potência',
  '°': 'Ângulo',
};
const MOST_IN_ONE_ROW = 12;
/** What fits on a chip on a phone. */
export const LONGEST_LABEL = 32;
/** For a product whose name is silent where its relatives' speak. */
const UNSAID = 'Padrão';

const kindsOf = (labels: readonly string[]): number => new Set(labels.map(fold)).size;
const varies = ({ labels }: Axis): boolean => kindsOf(labels) > 1;

export function joinedLabels(axes: readonly Axis[], count: number): string[] {
  return Array.from({ length: count }, (_, at) =>
    axes.flatMap(({ labels }) => labels[at] || []).join(' · '),
  );
}

/** Whether most combinations exist. Where they do not, separate rows of chips would mislead. */
function isGrid(axes: readonly Axis[], count: number): boolean {
  const combinations = axes.reduce((total, { labels }) => total * kindsOf(labels), 1);
  return kindsOf(joinedLabels(axes, count)) > combinations / 2;
}

function measureAxis(labels: string[]): Axis {
  const titles = new Set(
    labels.map((label) => !/x| · /.test(label) && titlesByUnit[unitOf(label)]),
  );
  return { title: (titles.size === 1 && [...titles][0]) || 'Medida', isMeasure: true, labels };
}

/** A pipe's diameter and its length are chosen apart; a nail's two gauges are one choice. */
function sizeAxes(sizes: readonly string[][]): Axis[] {
  const [first = []] = sizes;
  if (sizes.every(({ length }) => length === first.length)) {
    const columns = first.map((_, at) => measureAxis(sizes.map((own) => own[at] ?? '')));
    const axes = columns.filter(varies).map((axis, at, all) => {
      const isTaken = all.findIndex(({ title }) => title === axis.title) < at;
      return isTaken ? { ...axis, title: 'Outra medida' } : axis;
    });
    return isGrid(axes, sizes.length) ? axes : [measureAxis(joinedLabels(axes, sizes.length))];
  }
  const shared = first.filter((size) => sizes.every((own) => own.includes(size)));
  return [
    measureAxis(sizes.map((own) => own.filter((size) => !shared.includes(size)).join(' · '))),
  ];
}

function cut(label: string): string {
  if (label.length <= LONGEST_LABEL) return label;
  return `${label.slice(0, LONGEST_LABEL).replace(/[ ·]+\S*$/, '')}…`;
}

/** One spelling for each label, cut short unless that would make it look like another. */
function tidied(axis: Axis): Axis {
  const spellings = new Map(axis.labels.map((label) => [fold(label), label]));
  const byStart = Map.groupBy(spellings.values(), cut);
  const labels = axis.labels.map((written) => {
    const label = spellings.get(fold(written)) ?? written;
    return (byStart.get(cut(label))?.length === 1 ? cut(label) : label) || UNSAID;
  });
  return { ...axis, labels };
}

/** No two products get the same labels: where the names do not tell, the references do. */
export function axesOf(members: readonly { name: string; reference: string }[]): Axis[] {
  const found = differencesAmong(members.map(({ name }) => name));
  const traits: Axis[] = [
    ...sizeAxes(found.map(({ sizes }) => sizes)),
    { title: 'Voltagem', isMeasure: true, labels: found.map(({ voltage }) => voltage) },
    {
      title: 'Cor',
      isMeasure: false,
      labels: found.map(({ colour }) => colour),
      shades: found.map(({ shade }) => shade),
    },
  ].filter(varies);

  const kind = { title: 'Tipo', isMeasure: false, labels: found.map(({ words }) => words) };
  const said = joinedLabels([...traits, kind], members.length).map(fold);
  const twins = Map.groupBy(said, (label) => label);
  // Words that tell no two products apart are left to the page's title.
  const isNeeded = kindsOf(joinedLabels(traits, members.length)) < members.length;
  const labels = members.map(({ reference }, at) => {
    const words = kind.labels[at] ?? '';
    return twins.get(said[at] ?? '')?.length === 1 ? words : `${words} Ref. ${reference}`.trim();
  });
  const axes = isNeeded ? [...traits, { ...kind, labels }] : traits;

  if (axes.length < 2 || members.length > MOST_IN_ONE_ROW || isGrid(axes, members.length))
    return axes.map(tidied);
  const isMeasure = axes[0]?.isMeasure ?? false;
  return [tidied({ title: 'Opção', isMeasure, labels: joinedLabels(axes, members.length) })];
}
