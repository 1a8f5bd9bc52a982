import type { Token } from '../analysis/analyse.ts';
import { editDistance } from '../analysis/spelling.ts';
import { gendersOf, withoutDiminutive } from '../analysis/stem.ts';
import { fillerWords } from '../vocabulary/lesser-words.ts';
import { neighboursOf, type Lexicon, type Neighbour } from './lexicon.ts';
import type { Fit } from './reading.ts';
import { keyOf, longFormsOf } from './thesaurus.ts';
import { trade } from './trade-words.ts';

/** A word that the one typed may stand for. */
export interface Form {
  word: string;
  fit: Fit;
}

const LEAST_LETTERS = 3;
const MOST_SOUNDS_IN_A_SLIP = 3;
/** Keeps a search small, however many words are one letter away. */
const MOST_CORRECTIONS = 8;

/** Who knows a word. A real word is seldom a typo: porca must not find porta. */
type Standing = 'catalogue' | 'trade' | 'unknown';

/** From how many letters a word may have another spelling, one typo, and two. */
const leastLetters: Record<Standing, readonly [number, number, number]> = {
  catalogue: [5, 8, Infinity],
  trade: [5, 7, Infinity],
  unknown: [3, 4, 7],
};

/**
 * One slip of a finger can change two sounds (`cimneto`), or the ending by which a word is stemmed
 * (`lampda`). It is one typo all the same. And folding has made a `c` of the `ç` that `ss` was for.
 */
function countingSlips({ text, written }: Token, { word, distance }: Neighbour): Neighbour {
  if (distance === 0 || distance > MOST_SOUNDS_IN_A_SLIP) return { word, distance };
  if (text.replace(/ss?(?=[aou])/g, 'c') === word.replace(/ss?(?=[aou])/g, 'c')) {
    return { word, distance: 0 };
  }
  const isOneSlip = gendersOf(word).some((form) =>
    [...new Set([text, written])].some(
      (typed) => Math.abs(typed.length - form.length) <= 1 && editDistance(typed, form) === 1,
    ),
  );
  return { word, distance: isOneSlip ? 1 : distance };
}

function corrections(token: Token, lexicon: Lexicon): Form[] {
  const { text, written } = token;
  const sold = neighboursOf(text, lexicon.words);
  const ofTrade = neighboursOf(text, trade().words);
  const isSold = longFormsOf(text).length > 0 || sold.some(({ word }) => word === text);
  const isOfTrade = fillerWords.has(text) || ofTrade.some(({ word }) => word === text);
  const elsewhere = isOfTrade ? 'trade' : 'unknown';
  const standing = isSold ? 'catalogue' : elsewhere;
  const others = [...sold, ...(standing === 'unknown' ? ofTrade : [])]
    .filter(({ word }) => word !== text && word.length >= LEAST_LETTERS)
    .map((other) => countingSlips(token, other));
  const isHalfTyped =
    !isSold && text.length < 8 && sold.some(({ word }) => word.startsWith(written));

  const [sameSound = [], oneOff = [], twoOff = []] = leastLetters[standing].map((least, distance) =>
    text.length < least ? [] : others.filter((other) => other.distance === distance),
  );
  const formsOf = (words: readonly Neighbour[], fit: Fit): Form[] =>
    [...new Set(words.map(({ word }) => word))]
      .slice(0, MOST_CORRECTIONS)
      .map((word) => ({ word, fit }));
  const isExplained = isHalfTyped || (sameSound.length > 0 && standing === 'unknown');
  const typos = oneOff.length > 0 ? oneOff : twoOff;
  return [...formsOf(sameSound, 'sameSound'), ...formsOf(isExplained ? [] : typos, 'typo')];
}

/** The word itself, then in full (`cx`), without its diminutive (`caixinha`) and corrected. */
export function formsOf(token: Token, lexicon: Lexicon): Form[] {
  if (token.kind === 'number') return [{ word: keyOf([token]), fit: 'exact' }];
  const plain = withoutDiminutive(token.text);
  return [
    { word: token.text, fit: 'exact' },
    ...longFormsOf(token.text).map((word): Form => ({ word, fit: 'sameThing' })),
    ...(plain ? [{ word: plain, fit: 'sameSound' } as const] : []),
    ...corrections(token, lexicon),
  ];
}
