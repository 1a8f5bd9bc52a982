import type { Token } from '../analysis/analyse.ts';
import { editDistance, soundOf } from '../analysis/spelling.ts';
import { stem } from '../analysis/stem.ts';

/** What one shop adds to the built-in vocabulary, as far as the queries at hand need it. */
export interface Lexicon {
  /** Words of its catalogue. */
  words: WordsByEnds;
  /** The owner's groups of names. */
  synonyms: readonly { id: string; names: readonly string[] }[];
  /** From the key of a phrase to the categories that have just that for a name. */
  categories: ReadonlyMap<string, readonly string[]>;
}

export interface CatalogWord {
  word: string;
  sound: string;
}

/** Under each of the `endsOf` their sound. */
export type WordsByEnds = ReadonlyMap<string, readonly CatalogWord[]>;

export interface Neighbour {
  word: string;
  /** Between the sounds: 0 for another spelling of the same. */
  distance: number;
}

const MOST_TYPOS = 2;

/** A typo spares one end of a word or the other, so near words are looked up by their ends. */
export function endsOf(sound: string): [start: string, ending: string] {
  return [`${sound.slice(0, 2)}-`, `-${sound.slice(-3)}`];
}

export function byEnds(words: readonly CatalogWord[]): WordsByEnds {
  return new Map([
    ...Map.groupBy(words, ({ sound }) => endsOf(sound)[0]),
    ...Map.groupBy(words, ({ sound }) => endsOf(sound)[1]),
  ]);
}

/** Two words of a query that the catalogue may write as one. Empty when they are not words. */
export function joined(first: Token | undefined, second: Token | undefined): string {
  if (first?.kind !== 'word' || second?.kind !== 'word') return '';
  return stem(first.written + second.written);
}

/** The words that start or end like this one. */
export function neighboursOf(word: string, words: WordsByEnds): Neighbour[] {
  const sound = soundOf(word);
  const near = new Set(endsOf(sound).flatMap((end) => words.get(end) ?? []));
  return [...near].map((other) => ({
    word: other.word,
    distance:
      Math.abs(other.sound.length - sound.length) > MOST_TYPOS
        ? Infinity
        : editDistance(sound, other.sound),
  }));
}
