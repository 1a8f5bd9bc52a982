import { packages } from '../vocabulary/lesser-words.ts';
import { has, isRequired, isSize, isThe, leavesUnsaid, otherThings } from './needs.ts';
import { allOf, anyOf, type Need } from './reading.ts';
import type { Term } from './terms.ts';

/** Past this, "all but one word" makes a tsquery too big to be quick. */
const MOST_TERMS_TO_DROP_ONE = 6;

/** What to show when no product is the thing and has every word, best first. */
export interface Fallbacks {
  /** The thing without some of the words. It is better than a mention that has them all. */
  ofTheThing: string[];
  /** For when nothing has all the words. */
  lastResort: string[];
}

const distinct = (needs: readonly Need[]): string[] =>
  [...new Set(needs)].filter((need) => need !== null);

/** In the size asked for, or with the other words and no other size; then in any size. */
function narrowing(thing: Need, others: readonly Term[]): Need[] {
  const sizes = others.filter(isSize);
  const words = others.filter((term) => !isSize(term));
  const telling = words.filter(({ part }) => part !== 'minor').map(has);
  const noOtherSize = sizes.map((size) => anyOf([has(size), leavesUnsaid(size)]));
  const sizeUnsaid = sizes.length > 0 ? allOf([allOf(telling), ...noOtherSize]) : null;
  const narrower = [
    anyOf([allOf(sizes.map(has)), sizeUnsaid]),
    sizes.length > 1 ? anyOf(sizes.map(has)) : null,
    anyOf(telling),
  ];
  return [...narrower.map((need) => allOf([thing, need])), thing];
}

function lackingOne(required: readonly Term[]): Need {
  if (required.length < 3 || required.length > MOST_TERMS_TO_DROP_ONE) return null;
  const kept = required.map((dropped) => required.filter((term) => term !== dropped));
  return anyOf(kept.filter((some) => !some.every(isSize)).map((some) => allOf(some.map(has))));
}

export function fallbacksOf(terms: readonly Term[]): Fallbacks {
  const required = terms.filter(isRequired);
  const thing = required.find(({ part }) => part === 'thing');
  if (!thing || required.length < 2) return { ofTheThing: [], lastResort: [] };

  const kind = required.find(({ part }) => part === 'kind');
  const others = required.filter((term) => term !== thing && term !== kind);
  const plainly = narrowing(isThe(thing), others);
  const otherwise = [
    lackingOne(required.filter(({ part }) => part !== 'minor')),
    anyOf(otherThings(required).map(isThe)),
  ];
  if (!kind) return { ofTheThing: distinct(plainly), lastResort: distinct(otherwise) };

  // `rolo de barbante` is nearer to any barbante than to a rolo de lã.
  const mayBeAPackage = Object.hasOwn(packages, thing.token.text);
  return {
    ofTheThing: distinct(narrowing(allOf([isThe(thing), has(kind)]), others)),
    lastResort: distinct(mayBeAPackage ? [isThe(kind), ...plainly] : [...plainly, ...otherwise]),
  };
}
