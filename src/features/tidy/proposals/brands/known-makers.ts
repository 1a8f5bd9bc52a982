import { fold } from '#lib/text.ts';
import { makers } from '../../vocabulary/makers.ts';

/** One of the ways in which a name can say its maker. */
export interface Mention {
  brand: string;
  /** Null: a brand that only this shop's catalogue knows. */
  department: string | null;
  /** It is also a word, a colour or a place. */
  isAmbiguous: boolean;
}

export function brandWordsOf(text: string): string[] {
  return fold(text).match(/[a-z0-9]+/g) ?? [];
}

const ENTRY = /([^,()\s][^,()]*)(?:\(([^)]*)\))?/g;

const spellings = Object.entries(makers).flatMap(([department, list]) =>
  [...list.matchAll(ENTRY)].flatMap(([, maker = '', others]) =>
    [maker, ...(others?.split(',') ?? [])].map((written) => ({
      spelling: written.replace('?', '').trim(),
      mention: {
        brand: maker.replace('?', '').trim(),
        department,
        isAmbiguous: written.includes('?'),
      },
    })),
  ),
);

/** By their folded words, with a space between each two. */
export const knownMakers: ReadonlyMap<string, Mention> = new Map(
  spellings.map(({ spelling, mention }) => [brandWordsOf(spelling).join(' '), mention]),
);

const spellingByWord = new Map(spellings.map(({ spelling }) => [fold(spelling), spelling]));

/** `DEWALT` is `DeWalt`. */
export function makerSpellingOf(foldedWord: string): string | undefined {
  return spellingByWord.get(foldedWord);
}

export function isMaker(text: string): boolean {
  return knownMakers.has(brandWordsOf(text).join(' '));
}
