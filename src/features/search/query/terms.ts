import type { Token } from '../analysis/analyse.ts';
import { weights } from '../analysis/lexemes.ts';
import type { Lexicon } from './lexicon.ts';
import { numberReadings, rivalSizes } from './number-readings.ts';
import type { Query } from './parse-query.ts';
import { partsOf, type Part } from './parts.ts';
import { phraseReadings } from './phrase-readings.ts';
import { points, type Reading } from './reading.ts';
import { impliedReadings, rivalsOf } from './unsaid-traits.ts';
import { formsOf, type Form } from './word-forms.ts';
import { wordReadings } from './word-readings.ts';

/** A word or number of the query, and every way in which a product can have it. */
export interface Term {
  token: Token;
  part: Part;
  /** The words that it may stand for. */
  forms: readonly Form[];
  readings: Reading[];
  /** A name with none of these leaves it unsaid. Null: it cannot go unsaid. */
  rivals: readonly string[] | null;
}

/** An esmalte may do for a tinta, but a `Pincel para esmalte` does not. */
function onlyAsTheThing(reading: Reading): Reading {
  const isWord = !/^\d/.test(reading.lexemes[0] ?? '');
  return reading.fit === 'related' && isWord ? { ...reading, weights: weights.thing } : reading;
}

export function termsOf({ tokens, saysAHalf }: Query, lexicon: Lexicon): Term[] {
  const parts = partsOf(tokens);
  const allForms = tokens.map((token) => formsOf(token, lexicon));
  const shared = phraseReadings(tokens, allForms, lexicon);

  return tokens.map((token, at): Term => {
    const [part = 'trait', forms = [], others = []] = [parts[at], allForms[at], shared[at]];
    if (token.kind === 'number') {
      const own = numberReadings(token, { before: tokens[at - 1], saysAHalf });
      return { token, part, forms, readings: [...own, ...others], rivals: rivalSizes(token) };
    }

    const isLast = at === tokens.length - 1;
    const readings = [...wordReadings(token, forms, { lexicon, isLast }), ...others];
    if (part === 'thing') {
      return { token, part, forms, readings: readings.map(onlyAsTheThing), rivals: null };
    }
    const isWanted = token.role !== 'absent';
    const sure = isWanted ? forms.filter(({ fit }) => points[fit] >= points.sameSound) : [];
    return {
      token,
      part,
      forms,
      readings: [...readings, ...sure.flatMap(({ word }) => impliedReadings(word))],
      rivals: isWanted ? rivalsOf(token.text) : null,
    };
  });
}
