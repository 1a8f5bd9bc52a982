import { analyse } from '#features/search/analysis/analyse.ts';
import { spellingOf } from './kinds/word-classes.ts';

const MOST_CHARACTERS = 200;

/** One spelling for `Joelhos de 25` and `joelho 25mm`. Empty when the text has no word to go by. */
export function wordingOf(search: string): string {
  const spellings = analyse(search).map((token) => spellingOf(token).replace(/(?<=\d)mm2?$/, ''));
  return spellings.join(' ').slice(0, MOST_CHARACTERS);
}
