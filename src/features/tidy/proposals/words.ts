import { stem } from '#features/search/analysis/stem.ts';
import { fold } from '#lib/text.ts';
import { remembered } from './remembered.ts';

export const folded = remembered(fold);

/** One form for a word's cases, accents, plural and gender: the one that search uses. */
export const stemOf = remembered((word) => stem(fold(word)));

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
