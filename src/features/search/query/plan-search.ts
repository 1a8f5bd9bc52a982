import { slugify } from '#lib/text.ts';
import { bareCodeLexeme, codeLexeme, quoted } from '../analysis/lexemes.ts';
import type { AnsweredWord } from '../contracts.ts';
import { fallbacksOf, type Fallbacks } from './fallbacks.ts';
import { fitLadders, preferenceLadders, type Ladder } from './ladders.ts';
import {
  has,
  isFiledUnder,
  isNamedWithin,
  isRequired,
  isThe,
  leavesUnsaid,
  mayHave,
  otherThings,
  sure,
} from './needs.ts';
import { allOf, anyOf, anyPattern, points, type Need } from './reading.ts';
import type { Term } from './terms.ts';
import type { Understanding } from './understand.ts';

/** A word of the search, and the tsquery for each way to answer it, best first. */
export interface PlannedWord extends Omit<AnsweredWord, 'fit'> {
  answers: { query: Need; fit: AnsweredWord['fit'] }[];
}

/** A search, as tsqueries over the products' documents. */
export interface SearchPlan extends Fallbacks {
  /** For the plain substring rule. */
  text: string;
  brandSlug: string;
  /** Holds for all of `shown`. The index is asked this, for a long tsquery makes it slow. */
  lookup: Need;
  /** Products that have every word, or the whole text for a code. */
  matching: Need;
  /** Those, and the ones that leave a colour or material unsaid or have a word in the description. */
  shown: Need;
  /** Those of `shown` that are what was asked for, and do not only mention it. */
  named: Need;
  isTheThing: Need;
  /** Products that have every word beyond doubt, and that are the thing asked for. */
  certain: Need;
  words: PlannedWord[];
  /** A product's fit is the sum of what it earns on each. */
  fit: Ladder[];
  preference: Ladder[];
}

export const bonuses = { code: 40_000, bareCode: 20_000, brand: 10_000, described: -40 } as const;

/** Not those that only imply it: whoever asks for PVC has not asked for esgoto. */
function lexemesSaying({ readings }: Term): Set<string> {
  const saying = readings.filter(({ fit }) => fit !== 'implied' && points[fit] >= points.typo);
  const parts = saying.flatMap(({ fit, lexemes, rest = [] }) => [
    lexemes,
    ...rest.map((more) => (fit === 'otherSizeName' || more.operator === '&!' ? [] : more.lexemes)),
  ]);
  return new Set(parts.flat());
}

function plannedWord(term: Term): PlannedWord {
  const byFit = [...Map.groupBy(term.readings, ({ fit }) => fit)]
    .sort(([first], [second]) => points[second] - points[first])
    .map(([fit, readings]) => ({ fit, query: anyPattern(readings) }));
  const unsaid = { fit: 'unsaid', query: leavesUnsaid(term) } as const;
  const { token, part } = term;
  return {
    written: token.written,
    token,
    lexemes: lexemesSaying(term),
    part,
    answers: [...byFit, unsaid],
  };
}

export function planSearch(understanding: Understanding): SearchPlan {
  const { text, terms, unusual } = understanding;
  const required = terms.filter(isRequired);
  const thing = required.find(({ part }) => part === 'thing');
  const code = quoted(codeLexeme(text));
  const bare = bareCodeLexeme(text);
  const bareCode = text.includes(' ') || !/\d/.test(bare) ? null : quoted(bare);

  const everyWord = allOf(required.map(has));
  const described = allOf(required.map(({ readings }) => anyPattern(readings)));
  const traits = required.filter((term) => term.rivals !== null && term.part === 'minor');
  const odd = anyPattern(unusual);
  const unsaid = allOf([
    traits.length > 0 ? isThe(thing) : null,
    ...required.map((term) =>
      anyOf([has(term), traits.includes(term) ? leavesUnsaid(term) : null]),
    ),
    ...(odd ? [`!${odd}`] : []),
  ]);
  const anyThing = anyOf([isThe(thing), ...otherThings(terms).map(isThe)]);
  const otherwise = anyOf([anyThing, isNamedWithin(terms), isFiledUnder(thing)]);

  return {
    text,
    brandSlug: slugify(text),
    lookup: anyOf([
      code,
      bareCode,
      allOf(required.filter(({ part }) => part !== 'minor').map(mayHave)),
    ]),
    matching: anyOf([code, bareCode, everyWord]),
    shown: anyOf([code, bareCode, described, unsaid]),
    named: anyOf([
      code,
      bareCode,
      allOf([everyWord, otherwise]),
      allOf([described, isThe(thing)]),
      unsaid,
    ]),
    ...fallbacksOf(terms),
    isTheThing: anyOf([code, isThe(thing), isNamedWithin(terms)]),
    certain: anyOf([code, allOf([...required.map((term) => anyPattern(sure(term))), anyThing])]),
    words: terms.map(plannedWord),
    fit: [
      [
        { query: code, points: bonuses.code },
        { query: bareCode, points: bonuses.bareCode },
        { query: anyOf([everyWord, isThe(thing)]), points: 0 },
        { query: described, points: bonuses.described },
      ],
      ...fitLadders(understanding),
    ],
    preference: preferenceLadders(understanding),
  };
}
