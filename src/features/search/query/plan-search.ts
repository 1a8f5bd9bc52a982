import { onFirstUse } from '#lib/on-first-use.ts';
import { slugify } from '#lib/text.ts';
import { analyse } from '../analysis/analyse.ts';
import { bareCodeLexeme, codeLexeme, quoted, weights } from '../analysis/lexemes.ts';
import { specialKinds, usualKinds } from '../vocabulary/usual-kinds.ts';
import type { Lexicon } from './lexicon.ts';
import { termsOf, type Query, type Term } from './read-query.ts';
import { anyOf, phraseReading, points, queryOf, type Reading } from './reading.ts';
import { keyOf, parseRules, thesaurusOf } from './thesaurus.ts';

/** A product earns the points of the first rung whose tsquery it matches. */
export type Ladder = { query: string; points: number }[];

/** A search, as tsqueries over the products' documents. */
export interface SearchPlan {
  /** For the plain substring rule. */
  text: string;
  brandSlug: string;
  /** Products that have every word, or the whole text for a code. */
  matching: string;
  /** Products worth showing when none matches. Null: there can be none. */
  nearest: string | null;
  /** Products that have every word beyond doubt, and that are the thing asked for. */
  certain: string;
  /** A product's relevance is the sum of what it earns on each. */
  ladders: Ladder[];
}

export const bonuses = {
  code: 40_000,
  bareCode: 20_000,
  brand: 10_000,
  everyWord: 5000,
  isTheThing: 60,
  isAnotherWordsThing: 45,
  mayBeTheThing: 25,
  asTrait: 45,
  asAside: 25,
  numberInPosition: 15,
  wordInPosition: 6,
  usualKind: 7,
  specialKind: -7,
} as const;

/** Past this, "all but one word" makes a tsquery too big to be quick. */
const MOST_TERMS_TO_DROP_ONE = 6;
const MOST_CLASS_LETTERS = 3;

const usual = onFirstUse(() => thesaurusOf(parseRules(usualKinds)));
const special = queryOf({ lexemes: analyse(specialKinds).map(({ text }) => text) });

function anyReading(readings: readonly Reading[], roles = ''): string {
  return anyOf(readings.map((reading) => queryOf(reading, roles)));
}

const sure = ({ readings }: Term): Reading[] =>
  readings.filter((reading) => reading.points >= points.sameSound);
const isWord = ({ token }: Term): boolean => token.kind === 'word';
const allOf = (terms: readonly Term[]): string =>
  terms.map(({ readings }) => anyReading(readings)).join('&');

function readingLadder({ readings }: Term): Ladder {
  return [...Map.groupBy(readings, (reading) => reading.points)]
    .map(([earned, group]) => ({ query: anyReading(group), points: earned }))
    .sort((first, second) => second.points - first.points);
}

/** A word counts for less in `para chuveiro` or `sem tampa`, unless the query says it that way. */
function roleLadder({ token, readings }: Term): Ladder {
  const isPlain = token.role === 'thing' || token.role === 'trait';
  const roles = weights.thing + weights.trait + (isPlain ? '' : weights[token.role]);
  return [
    { query: anyReading(readings, roles), points: bonuses.asTrait },
    { query: anyReading(readings, weights.aside), points: bonuses.asAside },
  ];
}

/** The thing itself comes before whatever only mentions it. */
function thingLadder(words: readonly Term[]): Ladder {
  const [first] = words;
  if (!first) return [];
  const rung = (readings: Reading[], earned: number) => ({
    query: anyReading(readings, weights.thing),
    points: earned,
  });
  const unlessAside = words.filter((term) => term === first || term.token.role !== 'aside');
  return [
    rung(sure(first), bonuses.isTheThing),
    rung(unlessAside.flatMap(sure), bonuses.isAnotherWordsThing),
    rung(first.readings, bonuses.mayBeTheThing),
  ];
}

/** Neighbours in the query that are neighbours in the name: `17x27`, `AC 1`, `massa corrida`. */
function orderLadders(terms: readonly Term[]): Ladder[] {
  const simple = (term: Term): string => anyReading(sure(term).filter(({ rest }) => !rest));
  return terms.flatMap((term, index) => {
    const before = terms[index - 1];
    if (!before) return [];
    const isClass = isWord(before) && before.token.text.length <= MOST_CLASS_LETTERS;
    const isTight = !isWord(term) && (term.token.isDimension || isClass);
    if (!isTight && !isWord(term) && !isWord(before)) return [];
    const earned = isTight ? bonuses.numberInPosition : bonuses.wordInPosition;
    return [[{ query: `${simple(before)}<->${simple(term)}`, points: earned }]];
  });
}

function usualLadders(words: readonly Term[]): Ladder[] {
  const tokens = words.map(({ token }) => token);
  const kinds =
    usual().get(keyOf(tokens.slice(0, 2))) ?? usual().get(keyOf(tokens.slice(0, 1))) ?? [];
  return kinds.map((kind) => [
    { query: queryOf(phraseReading(kind, 0)), points: bonuses.usualKind },
  ]);
}

/** The thing that some word names, or whatever lacks only one term. Numbers alone say nothing. */
function nearestQuery(required: readonly Term[]): string | null {
  const words = required.filter(isWord);
  if (words.length === 0 || required.length < 2) return null;
  const lackingOne = required
    .map((dropped) => required.filter((term) => term !== dropped))
    .filter((kept) => kept.length > 1 && kept.length < MOST_TERMS_TO_DROP_ONE && kept.some(isWord));
  const things = words.flatMap(({ readings }) =>
    readings.filter((reading) => reading.points >= points.typo),
  );
  return anyOf([anyReading(things, weights.thing), ...lackingOne.map(allOf)]);
}

export function planSearch(query: Query, lexicon: Lexicon): SearchPlan {
  const terms = termsOf(query, lexicon);
  const required = terms.filter(({ isRequired }) => isRequired);
  const words = required.filter(isWord);
  const code = quoted(codeLexeme(query.text));
  const bare = bareCodeLexeme(query.text);
  const bareCode = query.text.includes(' ') || !/\d/.test(bare) ? code : quoted(bare);
  const everyWord = allOf(required) || code;
  const surely = required.map((term) => anyReading(sure(term)));
  const isTheThing = words.length > 0 ? anyReading(words.flatMap(sure), weights.thing) : code;

  return {
    text: query.text,
    brandSlug: slugify(query.text),
    matching: anyOf([code, bareCode, everyWord]),
    nearest: nearestQuery(required),
    certain: anyOf([code, [...surely, isTheThing].join('&')]),
    ladders: [
      [
        { query: code, points: bonuses.code },
        { query: bareCode, points: bonuses.bareCode },
        { query: everyWord, points: bonuses.everyWord },
      ],
      ...terms.map(readingLadder),
      ...words.map(roleLadder),
      thingLadder(words),
      ...orderLadders(terms),
      ...usualLadders(words),
      [{ query: special, points: bonuses.specialKind }],
    ].filter((ladder) => ladder.length > 0),
  };
}
