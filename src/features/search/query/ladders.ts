import { PLAINLY, weights } from '../analysis/lexemes.ts';
import {
  isFiledUnder,
  isNamedWithin,
  isRequired,
  isThe,
  leavesUnsaid,
  otherThings,
  sideBySide,
} from './needs.ts';
import type { Part } from './parts.ts';
import { anyOf, anyPattern, points, queryOf, spellingsOf, type Need } from './reading.ts';
import type { Term } from './terms.ts';
import type { Understanding } from './understand.ts';

/** A product earns the points of the first rung whose tsquery it matches. */
export type Ladder = { query: Need; points: number }[];

/** How telling each word is: the product that lacks the least telling one loses least. */
const worth: Record<Part, number> = {
  thing: 1,
  kind: 1.5,
  size: 1.8,
  trait: 1,
  minor: 0.6,
  filler: 0,
};

const bonuses = {
  isTheThing: 260,
  isNamedOtherwise: 130,
  mayBeTheThing: 25,
  asTrait: 45,
  asAside: 25,
  unsaidTrait: 60,
  unsaidSize: 45,
  inPosition: 15,
  mainSize: 10,
  unusualKind: -70,
} as const;

const preferences = { saidTrait: 20, usualKind: 7, inPosition: 6, ownWord: 4 } as const;

function readingLadder(term: Term): Ladder {
  const rungs = [...Map.groupBy(term.readings, ({ fit }): number => points[fit])]
    .map(([earned, group]) => ({ query: anyPattern(group), points: earned }))
    .sort((first, second) => second.points - first.points);
  const unsaid = term.part === 'size' ? bonuses.unsaidSize : bonuses.unsaidTrait;
  return [
    ...rungs.filter((rung) => rung.points > points.described),
    { query: leavesUnsaid(term), points: unsaid },
    ...rungs.filter((rung) => rung.points === points.described),
  ];
}

/** A word counts for less in `para chuveiro` or `sem tampa`, unless the query says it that way. */
function roleLadder({ token, readings }: Term): Ladder {
  const isPlain = token.role === 'thing' || token.role === 'trait';
  const roles = PLAINLY + (isPlain ? '' : weights[token.role]);
  const inName = readings.filter(({ fit }) => points[fit] > points.category);
  return [
    { query: anyPattern(inName, roles), points: bonuses.asTrait },
    { query: anyPattern(inName, weights.aside), points: bonuses.asAside },
  ];
}

function termLadders(term: Term): Ladder[] {
  const ladders =
    term.part === 'size' ? [readingLadder(term)] : [readingLadder(term), roleLadder(term)];
  return ladders.map((ladder) =>
    ladder.map((rung) => ({ ...rung, points: Math.round(rung.points * worth[term.part]) })),
  );
}

/** The thing itself comes before whatever only mentions it. */
function thingLadder(terms: readonly Term[]): Ladder {
  const thing = terms.find(({ part }) => part === 'thing');
  const otherwise = [...otherThings(terms).map(isThe), isNamedWithin(terms), isFiledUnder(thing)];
  return [
    { query: isThe(thing), points: bonuses.isTheThing },
    { query: anyOf(otherwise), points: bonuses.isNamedOtherwise },
    { query: anyPattern(thing?.readings ?? [], weights.thing), points: bonuses.mayBeTheThing },
  ];
}

const MOST_CLASS_LETTERS = 3;

/** Their order is part of what they say: `17x27`, `AC 1`, `chave de fenda`. */
function isTight(before: Term, { token, part }: Term): boolean {
  const isClass = before.part === 'trait' && before.token.text.length <= MOST_CLASS_LETTERS;
  return part === 'kind' || (part === 'size' && (token.isDimension || isClass));
}

function neighbours(terms: readonly Term[]): (readonly [Term, Term])[] {
  return terms.flatMap((term, at) => {
    const before = terms[at - 1];
    return before ? [[before, term] as const] : [];
  });
}

/** How well a product answers the words. Those that earn the same are equals. */
export function fitLadders({ terms, unusual }: Understanding): Ladder[] {
  const required = terms.filter(isRequired);
  const size = required.find(({ part }) => part === 'size');
  return [
    ...required.flatMap(termLadders),
    thingLadder(terms),
    ...neighbours(terms)
      .filter((pair) => isTight(...pair))
      .map((pair) => [{ query: sideBySide(...pair), points: bonuses.inPosition }]),
    [{ query: anyPattern(size?.readings ?? [], weights.trait), points: bonuses.mainSize }],
    [{ query: anyPattern(unusual), points: bonuses.unusualKind }],
  ];
}

/** The word itself, where a synonym or silence would earn as much. */
function ownWord({ token, part, readings }: Term): Ladder[number] {
  const equals = readings.filter(({ fit }) => points[fit] === points.exact);
  const sold = equals.flatMap(({ lexemes }) => lexemes);
  const hasOthers = part === 'filler' || (part !== 'size' && equals.length > 1);
  return {
    query: hasOthers
      ? queryOf({ lexemes: spellingsOf(token).filter((own) => sold.includes(own)) })
      : null,
    points: part === 'thing' || part === 'filler' ? preferences.ownWord : preferences.saidTrait,
  };
}

/** What parts equals that the shop sells as often. */
export function preferenceLadders({ terms, usual }: Understanding): Ladder[] {
  return [
    ...usual.map((kind) => ({ query: queryOf(kind), points: preferences.usualKind })),
    ...terms.map(ownWord),
    ...neighbours(terms)
      .filter((pair) => !isTight(...pair) && pair.some(({ token }) => token.kind === 'word'))
      .map((pair) => ({ query: sideBySide(...pair), points: preferences.inPosition })),
  ].map((rung) => [rung]);
}
