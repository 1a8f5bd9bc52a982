import { feminineNouns, governingNouns, masculineNouns } from '../../vocabulary/casing.ts';
import { foldedSet } from '../../vocabulary/word-lists.ts';

import { knownMakers } from '../brands/known-makers.ts';

const feminine = foldedSet(feminineNouns);
const masculine = foldedSet(masculineNouns);
const governing = foldedSet(governingNouns);

/** Of `Tinta para Piso Acril.`, the tinta; of `Vaso com Caixa Acop.`, the caixa. */
function nounOf(before: readonly string[]): string {
  const last = before.at(-1) ?? '';
  if (governing.has(last)) return last;
  return (before.at(-2) === 'com' ? last : before.find((word) => !knownMakers.has(word))) ?? '';
}

/** The ending of an adjective that follows these folded words. */
export function endingAfter(before: readonly string[]): string {
  const noun = nounOf(before);
  const singular = noun.replace(/(?<=[ao])s$/, '');
  const isFeminine =
    feminine.has(singular) || (/(a|cao|dade|gem)$/.test(singular) && !masculine.has(singular));
  return (isFeminine ? 'a' : 'o') + (singular === noun ? '' : 's');
}
