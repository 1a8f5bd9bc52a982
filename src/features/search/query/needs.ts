import { PLAINLY, weights } from '../analysis/lexemes.ts';
import { allOf, anyPattern, points, queryOf, type Need, type Reading } from './reading.ts';
import type { Term } from './terms.ts';
import { lacking } from './unsaid-traits.ts';

export const isRequired = ({ part }: Term): boolean => part !== 'filler';
export const isSize = ({ part }: Term): boolean => part === 'size';

/** Beyond doubt. */
export function sure({ readings }: Term): Reading[] {
  return readings.filter(({ fit }) => points[fit] >= points.sameSound);
}

/** The readings by which a name says the word: a guess counts only where nothing is surer. */
function naming({ readings }: Term): Reading[] {
  const said = readings.filter(({ fit }) => fit !== 'implied' && points[fit] > points.category);
  const surer = said.filter(({ fit }) => points[fit] >= points.related);
  return surer.length > 0 ? surer : said;
}

/** The product has the word, in its name, brand or category. */
export function has({ readings }: Term): Need {
  return anyPattern(readings.filter(({ fit }) => fit !== 'described'));
}

/** Short, and true of every product that has the word in any way. */
export function mayHave({ readings }: Term): Need {
  const whole = readings.flatMap(({ lexemes, isPrefix }) => (isPrefix ? [] : lexemes));
  return anyPattern([{ lexemes: whole }, ...readings.filter(({ isPrefix }) => isPrefix)]);
}

/** The name gives no other colour, material or size. It can only narrow another need. */
export function leavesUnsaid({ rivals, part }: Term): Need {
  if (rivals === null) return null;
  const others = queryOf(part === 'size' ? { lexemes: rivals } : lacking(rivals));
  return `!${others ?? "'-'"}`;
}

/** The word is what the product is. */
export function isThe(term: Term | undefined): Need {
  return term ? anyPattern(naming(term), weights.thing) : null;
}

export function isFiledUnder(term: Term | undefined): Need {
  return anyPattern(term?.readings.filter(({ fit }) => fit === 'category') ?? []);
}

export function sideBySide(first: Term, second: Term, roles = ''): Need {
  const single = (term: Term): Need =>
    anyPattern(
      term.readings.filter(
        ({ fit, rest }) => !rest?.length && fit !== 'implied' && points[fit] >= points.sameSound,
      ),
      roles,
    );
  return allOf([single(first), single(second)], '<->');
}

/** The thing under a longer name: `Cantoneira Mão Francesa` for `mão francesa`. */
export function isNamedWithin(terms: readonly Term[]): Need {
  const at = terms.findIndex(({ part }) => part === 'thing');
  const [thing, next] = [terms[at], terms[at + 1]];
  if (!thing || (next?.part !== 'kind' && next?.part !== 'trait')) return null;
  return sideBySide(thing, next, next.part === 'kind' ? '' : PLAINLY);
}

/** The other words that could name the thing, as in `esgoto joelho`. */
export function otherThings(terms: readonly Term[]): Term[] {
  return terms.filter(
    ({ part, token }) => (part === 'kind' || part === 'trait') && token.role !== 'aside',
  );
}
