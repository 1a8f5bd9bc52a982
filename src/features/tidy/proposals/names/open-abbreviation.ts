import { abbreviations } from '#features/search/vocabulary/abbreviations.ts';
import { gendersOf } from '#features/search/analysis/stem.ts';
import { fold } from '#lib/text.ts';
import {
  colourInitials,
  otherContractions,
  sureContractions,
  sureCuts,
  sureCutsAfter,
  sureFirstCuts,
} from '../../vocabulary/sure-openings.ts';
import { entriesIn, foldedSet, wordsIn } from '../../vocabulary/word-lists.ts';

import { knownMakers } from '../brands/known-makers.ts';

/** By short form, folded, with its full stop if it needs one. `~` is the ending of an adjective. */
type Openings = ReadonlyMap<string, string>;

function cutsOf(entry: string): [string, string][] {
  const shortest = entry.search(/[|.]/);
  const word = entry.replace(/[|.]/, '');
  const plain = fold(word.replace('~', 'o'));
  return Array.from({ length: plain.length - shortest }, (_, more) =>
    plain.slice(0, shortest + more),
  ).flatMap((cut) => {
    // `ELETRODO` and `PLASTIC` are words of their own.
    const needsStop = entry.includes('.') || /([aeiou]|ic)$/.test(cut);
    return (needsStop ? [`${cut}.`] : [`${cut}.`, cut]).map((form): [string, string] => [
      form,
      word,
    ]);
  });
}

function contractionsOf([word = '', ...forms]: readonly string[]): [string, string][] {
  return forms.flatMap((form): [string, string][] => [
    [form, word],
    [`${form}.`, word],
  ]);
}

/** Search lists adjectives in the masculine; `BCA` says its gender and `BCO` often misstates it. */
function asAdjective(word: string): string {
  return gendersOf(fold(word)).length > 1 ? word.replace(/o$/, '~') : word;
}

const sure = foldedSet(sureContractions);
const anywhere: Openings = new Map([
  ...wordsIn(sureCuts).flatMap(cutsOf),
  ...entriesIn(otherContractions).flatMap(contractionsOf),
  ...entriesIn(abbreviations).flatMap(([word = '', ...forms]) =>
    contractionsOf([asAdjective(word), ...forms.filter((form) => sure.has(form))]),
  ),
]);
const first: Openings = new Map(wordsIn(sureFirstCuts).flatMap(cutsOf));
const colours: Openings = new Map(entriesIn(colourInitials).flatMap(contractionsOf));

const inContext = sureCutsAfter
  .trim()
  .split('\n')
  .map((line) => {
    const [context = '', cuts = ''] = line.split(':');
    return { after: foldedSet(context), openings: new Map(wordsIn(cuts).flatMap(cutsOf)) };
  });

export interface Surroundings {
  /** The name's earlier words, opened and folded. */
  before: readonly string[];
  /** `PT C/100` is a pack, and `BR-101` a code. */
  isBeforeNumber: boolean;
}

/** The word that a folded short form surely stands for, with `~` for an adjective's ending. */
export function openAbbreviation(
  form: string,
  { before, isBeforeNumber }: Surroundings,
): string | undefined {
  if (before.every((word) => knownMakers.has(word)) && (before.length === 0 || first.has(form)))
    return first.get(form) ?? anywhere.get(form);
  const fitting = inContext.find(
    ({ after, openings }) => openings.has(form) && before.some((word) => after.has(word)),
  );
  return (
    fitting?.openings.get(form) ??
    anywhere.get(form) ??
    (isBeforeNumber ? undefined : colours.get(form))
  );
}
