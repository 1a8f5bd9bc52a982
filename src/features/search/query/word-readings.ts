import type { Token } from '../analysis/analyse.ts';
import { categoryLexeme, quoted } from '../analysis/lexemes.ts';
import { editDistance } from '../analysis/spelling.ts';
import { gendersOf, stem, withoutDiminutive } from '../analysis/stem.ts';
import { neighboursOf, type Lexicon, type Neighbour } from './lexicon.ts';
import { points, spellingsOf, type Reading } from './reading.ts';
import { longFormsOf, shortFormsOf } from './thesaurus.ts';

const LEAST_PART_LETTERS = 3;
const LEAST_SOUND_LETTERS = 4;
const MOST_SOUNDS_IN_A_SLIP = 3;
/** No Portuguese word ends like `sext` or `tom`, where many end like `cal` or `lixa`. */
const LOOKS_TRUNCATED = /^(..[^aeioulrsz]|.{3,}[^aeiou])$/;

/** A real word is seldom a typo: porca must not find porta. */
function typosAllowed(word: string, isKnown: boolean): number {
  if (isKnown) return word.length >= 8 ? 1 : 0;
  if (word.length >= 8) return 2;
  return word.length >= 4 ? 1 : 0;
}

/**
 * One slip of a finger can change two sounds (`cimneto`), or the ending by which a word is stemmed
 * (`lampda`). It is one typo all the same.
 */
function countingSlips({ text, written }: Token, { word, distance }: Neighbour): Neighbour {
  if (distance <= 1 || distance > MOST_SOUNDS_IN_A_SLIP) return { word, distance };
  const isOneSlip = gendersOf(word).some((form) =>
    [...new Set([text, written])].some(
      (typed) => Math.abs(typed.length - form.length) <= 1 && editDistance(typed, form) === 1,
    ),
  );
  return { word, distance: isOneSlip ? 1 : distance };
}

function corrections(word: string, neighbours: readonly Neighbour[], isKnown: boolean): Reading[] {
  const others = neighbours.filter((other) => other.word !== word);
  const within = (distance: number): string[] =>
    others
      .filter((other) => other.distance === distance && other.word.length >= LEAST_PART_LETTERS)
      .flatMap((other) => [other.word, ...shortFormsOf(other.word)]);

  const sameSound = word.length >= LEAST_SOUND_LETTERS + Number(isKnown) ? within(0) : [];
  const allowed = typosAllowed(word, isKnown || sameSound.length > 0);
  const oneOff = allowed >= 1 ? within(1) : [];
  return [
    { points: points.sameSound, lexemes: sameSound },
    { points: points.typo, lexemes: allowed >= 2 && oneOff.length === 0 ? within(2) : oneOff },
  ];
}

/** `vedarosca` finds `veda rosca`. */
function splits(written: string, starts: readonly string[]): Reading[] {
  return starts
    .filter((start) => Math.min(start.length, written.length - start.length) >= LEAST_PART_LETTERS)
    .map((start) => ({
      points: points.sameThing,
      lexemes: [start],
      rest: `<->${quoted(stem(written.slice(start.length)))}`,
    }));
}

interface Setting {
  lexicon: Lexicon;
  /** The last word may be only half typed. */
  isLast: boolean;
  hasSynonyms: boolean;
}

export function wordReadings(token: Token, { lexicon, isLast, hasSynonyms }: Setting): Reading[] {
  const { text, written } = token;
  const neighbours = neighboursOf(text, lexicon).map((other) => countingSlips(token, other));
  const words = neighbours.map(({ word }) => word);
  const starts = words.filter((word) => word !== text && written.startsWith(word));
  const longForms = longFormsOf(text);
  const isKnown =
    hasSynonyms ||
    longForms.length > 0 ||
    words.some((word) => word === text || word.startsWith(written));
  const plain = withoutDiminutive(text);
  const isLongEnough = written.length >= LEAST_PART_LETTERS - Number(isLast);

  return [
    { points: points.exact, lexemes: [text] },
    {
      points: points.sameThing,
      lexemes: [
        ...spellingsOf(token),
        ...longForms.flatMap((long) => [long, ...shortFormsOf(long)]),
      ],
    },
    ...splits(written, starts),
    { points: points.sameSound, lexemes: plain ? [plain, ...shortFormsOf(plain)] : [] },
    ...corrections(text, neighbours, isKnown),
    { points: points.truncated, lexemes: starts.filter((start) => LOOKS_TRUNCATED.test(start)) },
    { points: points.prefix, lexemes: isLongEnough ? [written] : [], isPrefix: true },
    { points: points.category, lexemes: (lexicon.categories.get(text) ?? []).map(categoryLexeme) },
  ];
}
